import MarkdownIt from "markdown-it";
import { maySkip } from "../shortcuts.js";

export interface Fence {
  language: string;
  content: string;
  /** The line of the opening fence, from 1. */
  line: number;
}

/** A fence, an indent, or a quotation's mark with at most those of lists before it. */
const MAY_HOLD_OTHERS_WORDS = /```|~~~| {4}|\t|^[ \d.)*+-]*>/m;

function parse(markdown: string) {
  if (markdown === "") return [];
  return new MarkdownIt({ html: true }).parse(markdown, {});
}

/** The code fences that a reader sees: none from a comment, a quotation or another fence. */
export function visibleFences(markdown: string): Fence[] {
  const fences: Fence[] = [];
  let quoteDepth = 0;
  for (const token of parse(markdown)) {
    if (token.tag === "blockquote") quoteDepth += token.nesting;
    if (token.type !== "fence" || quoteDepth > 0) continue;
    const language = token.info.trim().toLowerCase();
    fences.push({ language, content: token.content, line: (token.map?.[0] ?? 0) + 1 });
  }
  return fences;
}

/** The running text, without code or comments. */
export function proseOf(markdown: string): string {
  return parse(markdown)
    .filter((token) => token.type === "inline")
    .map(({ children }) =>
      (children ?? []).map((child) => (child.type === "text" ? child.content : "")).join(" "),
    )
    .join("\n");
}

/** The source, without the code blocks and quotations in which it only shows others' words. */
export function ownWordsOf(markdown: string): string {
  if (maySkip(!MAY_HOLD_OTHERS_WORDS.test(markdown))) return markdown;
  const lines = markdown.split("\n");
  for (const { type, map } of parse(markdown)) {
    if (map && ["fence", "code_block", "blockquote_open"].includes(type)) lines.fill("", ...map);
  }
  return lines.join("\n");
}

/** The source of each plain line that starts with a prefix: none in a quotation, list, comment or code. */
export function linesStartingWith(markdown: string, prefix: RegExp): string[] {
  const tokens = parse(markdown);
  return tokens.flatMap(({ content, children, level }, index) => {
    if (tokens[index - 1]?.type !== "paragraph_open" || level !== 1) return [];
    const written = content
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => prefix.test(line));
    const spans = children ?? [];
    const shown = spans.filter(
      (span, at) =>
        span.type === "text" &&
        prefix.test(span.content) &&
        (at === 0 || spans[at - 1]?.tag === "br"),
    );
    // Fewer are shown than written where a code span or a comment runs over several lines.
    return shown.length === written.length ? written : [];
  });
}
