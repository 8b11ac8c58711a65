import { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { lineNode } from "./lines.js";
import type { ConfigNode } from "./node.js";
import { parseYaml } from "./yaml.js";

const TOP_LEVEL_KEY = /^["']?([\w-]+)["']? *:(.*)$/;

/**
 * The `wanted` keys of a Markdown file's YAML front matter. Agents accept front matter that is not
 * valid YAML, such as a description with a colon, so a fault under another key is no obstacle.
 */
export function parseFrontMatter(document: Document, wanted: readonly string[]): ConfigNode {
  const isFence = (line: string) => line.trimEnd() === "---";
  const start = document.lines.findIndex((line) => line.trim() !== "");
  const end = document.lines.findIndex((line, index) => index > start && isFence(line));
  const hasBlock = isFence(document.line(start + 1)) && end !== -1;
  const entries = hasBlock ? entriesBetween(document, start + 1, end, wanted) : [];
  return lineNode(new Map(entries.filter(([key]) => wanted.includes(key))), 1, document);
}

function entriesBetween(document: Document, from: number, to: number, wanted: readonly string[]) {
  try {
    return parseOnly(document, from, to).entries;
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
  }
  const keys = document.lines.slice(from, to).flatMap((line, offset) => {
    const [, key, rest = ""] = TOP_LEVEL_KEY.exec(line) ?? [];
    return key === undefined ? [] : [{ key, rest: rest.trim(), index: from + offset }];
  });
  return wanted.flatMap((name): ConfigNode["entries"] => {
    const at = keys.findLastIndex(({ key }) => key === name);
    const entry = keys[at];
    if (!entry) return [];
    try {
      return parseOnly(document, entry.index, keys[at + 1]?.index ?? to).entries;
    } catch (error) {
      if (entry.rest === "") throw error;
      return [[name, lineNode(entry.rest, entry.index + 1, document)]];
    }
  });
}

/** Earlier lines are blanked, so that lines and offsets stay those of the whole file. */
function parseOnly({ path, lines }: Document, from: number, to: number): ConfigNode {
  const kept = lines.slice(0, to).map((line, at) => (at < from ? " ".repeat(line.length) : line));
  return parseYaml(new Document(path, `${kept.join("\n")}\n`));
}
