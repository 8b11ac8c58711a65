import { createScanner } from "jsonc-parser";
import { parseJson } from "../../analysis/config/json.js";
import type { ConfigNode } from "../../analysis/config/node.js";
import { documentOf } from "./wishes.js";

/** Finds a value that an earlier version wrote, and gives the text with that one value put right. */
export type Mend = (root: ConfigNode, text: string) => string | undefined;

export function mendJson(path: string, saved: string, mends: Mend[]): string {
  const apply = (mend: Mend, text: string) => mend(parseJson(documentOf(path, text)), text);
  let text = saved;
  for (const mend of mends) {
    for (let next = apply(mend, text); next !== undefined; next = apply(mend, text)) text = next;
  }
  return text;
}

export function replacing(find: (root: ConfigNode) => ConfigNode | undefined, now: string): Mend {
  return (root, text) => {
    const span = find(root)?.span;
    return span && text.slice(0, span.start) + JSON.stringify(now) + text.slice(span.end);
  };
}

/** Takes an item out of a list. A list that holds nothing else, not even a comment, goes with it. */
export function removing(parentKey: string, key: string, item: string): Mend {
  return (root, text) => {
    const parent = root.get(parentKey);
    const list = parent?.get(key);
    const node = list?.items.find((candidate) => candidate.text === item);
    if (!parent || !list || !node) return undefined;
    const rest =
      text.slice(list.span.start, node.span.start) + text.slice(node.span.end, list.span.end);
    const keyStart = text.lastIndexOf(JSON.stringify(key), list.span.start);
    if (!/^\[[\s,]*\]$/.test(rest) || keyStart < parent.span.start)
      return without(text, node, node.span.start, list.items);
    const entries = parent.entries.map(([, value]) => value);
    return without(text, list, keyStart, entries);
  };
}

/** Takes out a child, which starts at its key if it has one, and one comma beside it. */
function without(text: string, child: ConfigNode, start: number, siblings: ConfigNode[]): string {
  const { end } = child.span;
  const following = commaAfter(text, child);
  if (following !== undefined) return cut(cut(text, following, following + 1), start, end);
  const preceding = commaAfter(text, siblings[siblings.indexOf(child) - 1]);
  const shorter = cut(text, start, end);
  return preceding === undefined ? shorter : cut(shorter, preceding, preceding + 1);
}

function commaAfter(text: string, node: ConfigNode | undefined): number | undefined {
  if (!node) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(node.span.end);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** A line that this leaves blank goes too. */
function cut(text: string, start: number, end: number): string {
  const lineStart = text.lastIndexOf("\n", start) + 1;
  const blankRest = /^[ \t]*\r?\n/.exec(text.slice(end))?.[0];
  return blankRest !== undefined && text.slice(lineStart, start).trim() === ""
    ? text.slice(0, lineStart) + text.slice(end + blankRest.length)
    : text.slice(0, start) + text.slice(end);
}
