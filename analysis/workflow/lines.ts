import { Document } from "../../core/document.js";
import type { ConfigNode } from "../config/node.js";

const isBlank = (character: string) => character <= " ";

/**
 * Maps offsets in a YAML string to lines of its file. Folding and indentation change only white
 * space, so the other characters are paired off in order.
 */
export function lineFinder(document: Document, node: ConfigNode): (offset: number) => number {
  const { start, end } = node.span;
  const value = node.text ?? "";
  const opening = document.text.charAt(start);
  const positions = new Uint32Array(value.length);

  let position = start;
  if ("|>".includes(opening)) position = document.text.indexOf("\n", start) + 1;
  else if (`"'`.includes(opening)) position++;
  for (let offset = 0; offset < value.length; offset++) {
    const character = value.charAt(offset);
    if (isBlank(character)) {
      positions[offset] = position;
      continue;
    }
    while (position < end - 1 && isBlank(document.text.charAt(position))) position++;
    positions[offset] = position;
    if (position < end - 1) position++;
  }
  return (offset) => document.lineAt(positions[offset] ?? start);
}

/** Maps the lines of a script, from 1, to lines of its file. */
export function scriptLineFinder(document: Document, node: ConfigNode): (line: number) => number {
  const script = new Document(document.path, node.text ?? "");
  const lineAt = lineFinder(document, node);
  return (line) => lineAt(script.offsetOf(line) + Math.max(0, script.line(line).search(/\S/)));
}
