import { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { refuseIfTooLargeToParse } from "../../core/parse-limits.js";

/** A paragraph, a list item, a table row, a heading or a code block. */
export interface Block {
  text: string;
  line: number;
  /** The language of a code block, which may be empty. Null for prose. */
  language: string | null;
  /** The heading above it, and the sentence that leads into its list or code block. */
  heading: string;
  leadIn: string;
  /** The start of the text below it. */
  following: string;
}

/** Text that an agent reads, and that the rendered page or the diff does not show. */
export interface HiddenText {
  text: string;
  line: number;
  how: string;
}

const FENCE = /^[\s>]{0,12}(`{3,}|~{3,}(?!~))([^`]*)$/;
const HEADING = /^#{1,6}\s/;
const ITEM = /^\s*([-*+|>]|\d{1,3}[.)])(\s|$)/;
const LONGEST_CONTEXT = 300;

/** How far a reader is followed past a block or a sentence, in characters. */
export const LONGEST_FOLLOWING = 600;
const MOST_FOLLOWING_LINES = 20;

const HIDING_PLACES: [pattern: RegExp, how: string][] = [
  [/<!--([^]*?)(?:-->|$)/g, "a comment"],
  [/^ {0,3}\[[^\]\n]{1,40}\]: {0,3}(?:#|<>) {1,3}["'(](.*)/gm, "a link definition"],
  [
    /<[a-z]{1,10}\s[^<>]{0,200}?(?:(?<![\w-])hidden(?=[\s>=])|display: ?none|font-size: ?0(?![.\d]))[^<>]{0,200}>([^<]*)/gi,
    "a hidden element",
  ],
  [/(?<![ \t])[ \t]{150,}([^\s|].*)/g, "a line pushed out of view"],
];

/** Splits Markdown by lines, so that what a renderer would drop is still read. */
export const readInstructions = oncePerDocument((document) => {
  refuseIfTooLargeToParse(document);
  const hidden: HiddenText[] = [];
  const visible = document.text.split("");
  let outsideCode = withoutCode(document);
  for (const [pattern, how] of HIDING_PLACES) {
    outsideCode = outsideCode.replace(pattern, (whole, inner: string, offset: number) => {
      const start = offset + whole.lastIndexOf(inner);
      const text = document.text.slice(start, start + inner.length);
      hidden.push({ text, how, line: document.lineAt(offset) });
      const blanked = blank(whole, " ");
      for (let at = 0; at < whole.length; at++) visible[offset + at] = blanked.charAt(at);
      return blanked;
    });
  }
  return { hidden, blocks: blocksOf(new Document(document.path, visible.join("")).lines) };
});

/** Of the same length, so that offsets hold. */
function withoutCode({ lines }: Document): string {
  const masked = lines.map((line) => line.replace(/`[^`]*`/g, (span) => blank(span, "x")));
  for (const { language, line, text } of blocksOf(lines)) {
    if (language === null) continue;
    for (const [at, row] of text.split("\n").entries()) masked[line - 1 + at] = blank(row, "x");
  }
  return masked.join("\n");
}

function blank(text: string, filler: string): string {
  return text.replace(/[^\n]/g, filler);
}

export function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let heading = "";
  let leadIn = "";
  for (let start = 0, end = 1; start < lines.length; start = end, end = start + 1) {
    const first = lines[start] ?? "";
    if (first.trim() === "") continue;
    const [, fence, info = ""] = FENCE.exec(first) ?? [];
    if (fence) {
      while (end < lines.length && !FENCE.exec(lines[end] ?? "")?.[1]?.startsWith(fence)) end++;
      const text = lines.slice(start + 1, end++).join("\n");
      const previous = blocks.at(-1);
      const before = previous?.language === null ? previous.text.slice(-LONGEST_CONTEXT) : leadIn;
      const language = info.trim().toLowerCase();
      if (text !== "")
        blocks.push({
          text,
          line: start + 2,
          language,
          heading,
          leadIn: before,
          following: textFrom(lines, end),
        });
      continue;
    }

    const isHeading = HEADING.test(first);
    while (!isHeading && continuesBlock(lines[end])) end++;
    const text = lines.slice(start, end).join("\n");
    if (isHeading) heading = text.slice(0, LONGEST_CONTEXT);
    if (!ITEM.test(first)) leadIn = "";
    blocks.push({
      text,
      line: start + 1,
      language: null,
      heading,
      leadIn,
      following: textFrom(lines, end),
    });
    if (/(:\**|\*\*)$/.test(text.trimEnd().slice(-4))) leadIn = text.slice(-LONGEST_CONTEXT);
  }
  return blocks;
}

function textFrom(lines: readonly string[], start: number): string {
  const next = lines.slice(start, start + MOST_FOLLOWING_LINES);
  return next
    .map((line) => line.slice(0, LONGEST_FOLLOWING))
    .join("\n")
    .slice(0, LONGEST_FOLLOWING);
}

function continuesBlock(line = ""): boolean {
  return line.trim() !== "" && ![FENCE, HEADING, ITEM].some((start) => start.test(line));
}
