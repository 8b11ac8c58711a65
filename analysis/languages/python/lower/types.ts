import { partsOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeType, type TypeReference } from "../../../syntax/types.js";

const DOTTED_NAME = /^[\p{ID_Continue}.]+$/u;

/** The annotation that a declaration has in one of its fields. */
export function typeIn(source: SyntaxNode, field = "type"): TypeReference | null {
  const type = source.childForFieldName(field);
  return type && typeOf(type);
}

/** `list[A]` and `Optional[A]` are named types: what they mean depends on the file's imports. */
export function typeOf(source: SyntaxNode): TypeReference {
  const { text, type } = source;
  const [first, ...others] = partsOf(source);
  // A class that is defined further down is named in quotes.
  const name = type === "string" ? text.slice(1, -1) : text;
  if (DOTTED_NAME.test(name) && !/^[\d.]/.test(name)) return makeType("named", text, [], name);
  if (!first) return makeType("other", text);
  if (type === "type" || type === "parenthesized_expression") return { ...typeOf(first), text };
  if (type === "generic_type" || type === "subscript") {
    const args = type === "subscript" ? others : partsOf(others[0]);
    return makeType("named", text, args.map(typeOf), first.text);
  }
  if (source.child(1)?.type !== "|") return makeType("other", text);
  const sides = [first, ...others].map(typeOf);
  const members = sides.flatMap((side) => (side.form === "union" ? side.args : side));
  return makeType("union", text, members);
}
