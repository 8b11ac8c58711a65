import { isDeepStrictEqual } from "node:util";
import { stripComments } from "jsonc-parser";
import { parseJson } from "../../analysis/config/json.js";
import type { ConfigNode } from "../../analysis/config/node.js";
import { UnreadableError } from "../../core/errors.js";
import { code } from "../../core/prose.js";
import {
  choiceAgainst,
  documentOf,
  hasNoPlace,
  lineEndingOf,
  lookUp,
  type Merged,
  splice,
  type Wish,
} from "./wishes.js";

/**
 * Only ever inserts text. jsonc-parser's `modify` would lay neighbouring lines out anew, part a
 * comment from the line that it ends, and edit the first of two equal keys where the last counts.
 */
export function mergeJson(path: string, saved: string, wishes: Wish[]): Merged {
  const hasDottedKeys = path === ".vscode/settings.json";
  const parse = (source: string) => parseJson(documentOf(path, source));
  let text = parse(saved).span.end === 0 ? withEmptyObject(saved) : saved;
  if (!(parse(text).content instanceof Map))
    throw new UnreadableError(path, "It does not hold a JSON object.");

  const kept: string[] = [];
  for (const wish of wishes) {
    const { keys, value } = wish;
    const root = parse(text);
    const find = (source: ConfigNode, depth: number) =>
      lookUp(source, keys.slice(0, depth), hasDottedKeys);
    const choice = choiceAgainst(wish, root, hasDottedKeys);
    const present = find(root, keys.length);
    if (choice !== null) kept.push(choice);
    else if (present) {
      for (const item of missingItems(wish, present))
        text = append(text, find(parse(text), keys.length) ?? present, item);
      kept.push(...otherForms(wish, present));
    } else {
      const depth = keys.findLastIndex((_, index) => find(root, index));
      const parent = find(root, depth);
      const nested = keys.slice(depth + 1).reduceRight((inner, key) => ({ [key]: inner }), value);
      if (parent?.content instanceof Map) text = append(text, parent, nested, keys[depth]);
      else kept.push(hasNoPlace(wish));
    }
  }
  return { text, kept };
}

function withEmptyObject(comments: string): string {
  const eol = lineEndingOf(comments);
  return `${comments}${/(?:^|\n)\uFEFF?$/.test(comments) ? "" : eol}{}${eol}`;
}

function missingItems({ value, mark }: Wish, list: ConfigNode): unknown[] {
  if (!Array.isArray(value)) return [];
  const present = list.items.map((item) => JSON.stringify(item));
  return value.filter(
    (item) => !present.some((other) => other.includes(mark ?? JSON.stringify(item))),
  );
}

/** An item that the user has reworked stays, and may lack what the wish has. */
function otherForms({ keys, value, mark }: Wish, list: ConfigNode): string[] {
  if (mark === undefined || !Array.isArray(value)) return [];
  const marked = list.items
    .map((item) => JSON.stringify(item))
    .filter((item) => item.includes(mark));
  const isAsWished = (item: string) => isDeepStrictEqual([JSON.parse(item)], value);
  if (marked.length === 0 || marked.some(isAsWished)) return [];
  const name = code(keys.join("."));
  return [
    `${name} has Remit's entry in another form, which is kept. The baseline has ${code(JSON.stringify(value))}.`,
  ];
}

/** Adds a last item to a list, or with `key` a last entry to an object, in the layout that it has. */
function append(text: string, container: ConfigNode, value: unknown, key?: string): string {
  const eol = lineEndingOf(text);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const children = [...container.items, ...container.entries.map(([, node]) => node)];
  const lastEnd = Math.max(0, ...children.map(({ span }) => span.end));

  const close = container.span.end - 1;
  const lineStart = text.lastIndexOf("\n", close) + 1;
  const lead = text.slice(lineStart, close);
  const margin = /^[ \t]*/.exec(lead)?.[0] ?? "";
  const block = `${label}${JSON.stringify(value, null, unit)}`
    .split("\n")
    .map((line) => `${margin}${unit}${line}`)
    .join(eol);

  if (lead !== margin) {
    return children.length === 0
      ? splice(text, close, `${eol}${block}${eol}${margin}`)
      : splice(text, lastEnd, `, ${label}${JSON.stringify(value)}`);
  }
  if (children.length === 0) return splice(text, lineStart, `${block}${eol}`);
  const hasTrailingComma = stripComments(text.slice(lastEnd, close)).includes(",");
  return hasTrailingComma
    ? splice(text, lineStart, `${block},${eol}`)
    : splice(splice(text, lineStart, `${block}${eol}`), lastEnd, ",");
}
