// Variables, and the names of classes and functions, which PHP reads in any letter case.
import { type Lowerers, partsOf, spanOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { makeType, type TypeReference } from "../../../syntax/types.js";
import { fileOf, withDots } from "./file.js";
import { lower } from "./lowering.js";

const SUPERGLOBAL = /^_(GET|POST|REQUEST|COOKIE|FILES|SERVER|SESSION|ENV)$/;
const OWN_CLASSES = new Map([
  ["self", "this"],
  ["static", "this"],
  ["parent", "super"],
]);
/** These look like functions, and are part of the language. */
const CONSTRUCT = /^(exit|die|isset|empty|eval)$/i;

export const NAMES: Lowerers = {
  name: (source, span) => nameAt(span, source.text),
  qualified_name: qualifiedName,
  relative_name: qualifiedName,
  relative_scope: classNamed,
  named_type: (source) => classNamed(partsOf(source)[0] ?? source),
  variable_name(source, span) {
    const word = source.text.slice(1);
    if (word === "this") return nameAt(span, word);
    // A hole in the pattern of a custom rule, which has to be spelt as a variable.
    if (word.startsWith("Ξ")) return nameAt({ ...span, start: span.start + 1 }, word);
    if (!SUPERGLOBAL.test(word)) return makeNode("name", span, { name: source.text, word });
    const object = makeNode("name", span, { name: "$GLOBALS", word: "GLOBALS" });
    return makeNode("member", span, { object, name: word });
  },
};

export function nameAt(span: Span, name: string): Node {
  return makeNode("name", span, { name: CONSTRUCT.test(name) ? name.toLowerCase() : name });
}

/** What stands before `::`, or after `new` or `extends`. */
export function classNamed(source: SyntaxNode): Node {
  if (source.type !== "name" && source.type !== "relative_scope") return lower(source);
  const key = source.text.toLowerCase();
  const name = OWN_CLASSES.get(key) ?? fileOf(source).classes.get(key) ?? source.text;
  return nameAt(spanOf(source), name);
}

export function functionNamed(source: SyntaxNode): Node {
  if (source.type !== "name") return lower(source);
  const name = fileOf(source).functions.get(source.text.toLowerCase()) ?? source.text;
  return nameAt(spanOf(source), name);
}

function qualifiedName(source: SyntaxNode, span: Span): Node {
  const name = fullNameOf(source);
  return makeNode("name", span, { name, word: name.slice(name.lastIndexOf(".") + 1) });
}

function fullNameOf(source: SyntaxNode): string {
  const { text } = source;
  if (text.startsWith("\\") || !text.includes("\\")) return withDots(text);
  const { imports, namespace } = fileOf(source);
  const [head = "", ...rest] = text.split("\\");
  const key = head.toLowerCase();
  const start = key === "namespace" ? [namespace] : [imports.get(key) ?? [namespace, head]].flat();
  return [...start, ...rest].filter(Boolean).join(".");
}

export function typeIn(source: SyntaxNode, field = "type"): TypeReference | null {
  const type = source.childForFieldName(field);
  return type && typeOf(type);
}

export function typeOf(source: SyntaxNode): TypeReference {
  const { text, type } = source;
  const [inner] = partsOf(source);
  if (inner && (type === "optional_type" || type === "named_type"))
    return { ...typeOf(inner), text };
  if (type === "union_type") return makeType("union", text, partsOf(source).map(typeOf));
  return type.endsWith("name")
    ? makeType("named", text, [], fullNameOf(source))
    : makeType("other", text);
}
