import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { refuseIfTooLargeToParse } from "../../core/parse-limits.js";
import { UnreadableError } from "../../core/errors.js";
import { code } from "../../core/prose.js";
import { refuseIfTooDeep } from "../depth.js";
import { ConfigNode, type Span } from "./node.js";

type Key = string | number;

const MOST_KEY_PARTS = 200;

/** TOML 1.1 with the place of each value. A table stands where it is first named, a date as text. */
export const parseToml = oncePerDocument((document): ConfigNode => {
  refuseIfTooLargeToParse(document);
  return refuseIfTooDeep(document, () => {
    const [top] = syntaxOf(document).body;
    const root = new ConfigNode(new Map(), { start: 0, end: document.text.length, line: 1 });
    for (const item of top.body) {
      if (item.type === "TOMLKeyValue") assign(root, [item], document);
      else assign(tableAt(root, item.resolvedKey, item, document), item.body, document);
    }
    return root;
  });
});

function syntaxOf(document: Document): AST.TOMLProgram {
  try {
    return parseTOML(document.text, { tomlVersion: "1.1" });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const problem = `at line ${error.lineNumber}: ${code(error.message)}`;
    throw new UnreadableError(document.path, `It is not valid TOML ${problem}.`);
  }
}

function assign(table: ConfigNode, pairs: AST.TOMLKeyValue[], document: Document): ConfigNode {
  for (const { key, value } of pairs) {
    const keys = key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value));
    const parent = tableAt(table, keys.slice(0, -1), key, document);
    put(parent, keys.at(-1) ?? "", convert(value, document));
  }
  return table;
}

/** Makes the tables, and lists of tables, that are not there yet. */
function tableAt(from: ConfigNode, keys: Key[], at: AST.TOMLNode, document: Document): ConfigNode {
  if (keys.length > MOST_KEY_PARTS)
    throw new UnreadableError(document.path, "It is nested too deeply to parse.");
  return keys.reduce((parent, key, index) => {
    const known = typeof key === "number" ? parent.items[key] : parent.get(key);
    const content = typeof keys[index + 1] === "number" ? [] : new Map<string, ConfigNode>();
    return known ?? put(parent, key, new ConfigNode(content, spanOf(at)));
  }, from);
}

function put(parent: ConfigNode, key: Key, child: ConfigNode): ConfigNode {
  if (parent.content instanceof Map) parent.content.set(String(key), child);
  else parent.items.push(child);
  return child;
}

function convert(node: AST.TOMLContentNode, document: Document): ConfigNode {
  const span = spanOf(node);
  if (node.type === "TOMLInlineTable")
    return assign(new ConfigNode(new Map(), span), node.body, document);
  if (node.type === "TOMLValue")
    return new ConfigNode("datetime" in node ? node.datetime : node.value, span);
  const items = node.elements.map((item) => convert(item, document));
  return new ConfigNode(items, span);
}

function spanOf({ range, loc }: AST.TOMLNode): Span {
  return { start: range[0], end: range[1], line: loc.start.line };
}
