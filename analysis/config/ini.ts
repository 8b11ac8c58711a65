import { oncePerDocument } from "../../core/once-per-document.js";
import { ConfigNode } from "./node.js";

/**
 * INI as Python's tools read it: sections of keys. Each value is a list with an item for each of
 * its lines, since an indented line continues the value above.
 */
export const parseIni = oncePerDocument((document): ConfigNode => {
  const sections = new Map<string, ConfigNode>();
  let entries = new Map<string, ConfigNode>();
  let value: { lines: ConfigNode[]; indent: number } | null = null;

  for (const [index, written] of document.lines.entries()) {
    const start = document.offsetOf(index + 1);
    const span = { start, end: start + written.length, line: index + 1 };
    const text = written.replace(/(^|\s)[#;].*/s, "").trim();
    const indent = written.search(/\S/);
    const separator = text.search(/[=:]/);
    if (text === "") continue;

    if (value && indent > value.indent) {
      value.lines.push(new ConfigNode(text, span));
    } else if (text.startsWith("[") && text.endsWith("]")) {
      entries = new Map();
      value = null;
      sections.set(text.slice(1, -1).trim(), new ConfigNode(entries, span));
    } else if (separator > 0) {
      const first = text.slice(separator + 1).trim();
      value = { lines: first === "" ? [] : [new ConfigNode(first, span)], indent };
      entries.set(text.slice(0, separator).trim(), new ConfigNode(value.lines, span));
    }
  }
  return new ConfigNode(sections, { start: 0, end: document.text.length, line: 1 });
});
