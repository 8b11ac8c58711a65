// The only ways by which text from a pull request enters Markdown.
import { clip, printable } from "../printable.js";

/** Words that GitHub would turn into a mention, a link or a cross-reference. */
const LIVE_WORD = /@|:\/\/|www\.|#\d|\bGH-\d|mailto:|xmpp:/i;

export function inlineCode(text: string): string {
  const content = printable(text).replaceAll("`", "ˋ");
  return content.trim() === "" ? content : `\`${content}\``;
}

/** A message, whose backticks mark code. All the rest is escaped. */
export function prose(message: string): string {
  const spans = message.trim().split("`");
  const markdown = spans.map((span, index) =>
    index % 2 === 1 ? inlineCode(span) : plainText(span),
  );
  // At the start of a line, these would open a list, a rule or a table.
  return markdown
    .join("")
    .trim()
    .replace(/^(\d*)([-+=.)|:])/, "$1\\$2");
}

function plainText(text: string): string {
  return printable(text)
    .replaceAll("\t", " ")
    .split(" ")
    .map((word) =>
      LIVE_WORD.test(word) ? defused(word) : word.replace(/[\\*_[\]<>&~#$]/g, "\\$&"),
    )
    .join(" ");
}

/** Punctuation that only closes a phrase stays outside the code span. */
function defused(word: string): string {
  const hasStop = /[,.;]$/.test(word);
  return hasStop ? `${inlineCode(word.slice(0, -1))}${word.slice(-1)}` : inlineCode(word);
}

/** A block that its content cannot close. */
export function fenced(lines: readonly string[], language = "text"): string {
  const content = lines.map(printable).join("\n");
  const longestRun = (content.match(/`+/g) ?? []).reduce(
    (most, run) => Math.max(most, run.length),
    2,
  );
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}\n${content}\n${fence}`;
}

/** Only for addresses that Remit itself holds or has matched against a vendor's pattern. */
export function link(label: string, url: string): string {
  return `[${label}](${encodeURI(url)})`;
}

/** The cells are Markdown already. */
export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

export function tableHead(titles: readonly string[]): string {
  return `${tableRow(titles)}\n${tableRow(titles.map(() => "---"))}`;
}

export function folded(title: string, body: string): string {
  return body === "" ? "" : `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

export function paragraphs(...blocks: (string | null | false)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** Lines of one paragraph that each stay a line. */
export function stacked(...lines: (string | null | false)[]): string {
  return lines.filter(Boolean).join("  \n");
}

export function shortProse(message: string): string {
  return prose(clip(message, 300));
}
