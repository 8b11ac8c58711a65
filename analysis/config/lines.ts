import type { Document } from "../../core/document.js";
import { ConfigNode } from "./node.js";

/** A value that stands for one whole line. */
export function lineNode(content: ConfigNode["content"], line: number, document: Document) {
  const start = document.offsetOf(line);
  return new ConfigNode(content, { start, end: start + document.line(line).length, line });
}

/** A list with one entry a line, such as an ignore file. Blank lines and `#` comments are left out. */
export function parseLines(document: Document): ConfigNode {
  const items = document.lines.flatMap((line, index) => {
    const text = line.trim();
    return text === "" || text.startsWith("#") ? [] : [lineNode(text, index + 1, document)];
  });
  return lineNode(items, 1, document);
}
