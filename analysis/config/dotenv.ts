import type { Document } from "../../core/document.js";
import { lineNode, parseLines } from "./lines.js";
import type { ConfigNode } from "./node.js";

const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)\s*[=:](.*)$/s;
const QUOTED = /^(["'`])(.*?)\1/s;

/** A `.env` file as a mapping. Like the programs that load one, it skips lines that assign nothing. */
export function parseDotenv(document: Document): ConfigNode {
  const entries = new Map<string, ConfigNode>();
  for (const { text = "", line } of parseLines(document).items) {
    const [, name, rest = ""] = ASSIGNMENT.exec(text) ?? [];
    const value = QUOTED.exec(rest.trim())?.[2] ?? rest.split("#", 1).join("").trim();
    if (name !== undefined) entries.set(name, lineNode(value, line, document));
  }
  return lineNode(entries, 1, document);
}
