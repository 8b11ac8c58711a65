import type { Document } from "../../core/document.js";

export interface GitSetting {
  /** In lower case. */
  section: string;
  subsection: string;
  /** In lower case. */
  key: string;
  value: string;
  line: number;
}

const HEADER = /^\s*\[([\w.-]+)(?:\s+"((?:[^"\\]|\\.)*)")?\](.*)$/s;
const ENTRY = /^\s*([a-z][\w-]*)\s*(?:=(.*))?$/is;
const PIECE = /\\.|"|[^\\"]/gs;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", b: "\b" };

/** The entries of a git config file, such as `.gitmodules`. A carriage return in quotes is kept. */
export function parseGitConfig({ lines }: Document): GitSetting[] {
  const settings: GitSetting[] = [];
  let place = { section: "", subsection: "" };
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    const parts = [lines[index] ?? ""];
    while (continues(parts.at(-1) ?? "") && index + 1 < lines.length)
      parts.push(lines[++index] ?? "");
    const text = parts.map((part) => (continues(part) ? part.slice(0, -1) : part)).join("");

    const [, name, quoted, rest = text] = HEADER.exec(text) ?? [];
    if (name !== undefined) {
      const [section = "", ...dotted] = name.toLowerCase().split(".");
      place = { section, subsection: quoted?.replace(/\\(.)/g, "$1") ?? dotted.join(".") };
    }
    const [, key, value = "true"] = ENTRY.exec(rest) ?? [];
    if (key !== undefined)
      settings.push({ ...place, key: key.toLowerCase(), value: unquote(value), line });
  }
  return settings;
}

/** A backslash at the end joins the next line, unless it is escaped or in a comment. */
function continues(line: string): boolean {
  const bare = line.replaceAll("\\\\", "").replace(/"[^"]*"/g, "");
  return bare.endsWith("\\") && !/[#;]/.test(bare);
}

function unquote(written: string): string {
  let [value, kept, isQuoted] = ["", 0, false];
  for (const piece of written.trimStart().match(PIECE) ?? []) {
    if (!isQuoted && "#;".includes(piece)) break;
    if (piece === '"') isQuoted = !isQuoted;
    else value += piece.startsWith("\\") ? (ESCAPES[piece.slice(1)] ?? piece.slice(1)) : piece;
    if (isQuoted || piece.trim() !== "") kept = value.length;
  }
  return value.slice(0, kept);
}
