import {
  type Lowerers,
  numberOf,
  partsOf,
  textOf,
  plainName,
} from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeAssign, makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { field, first, lower, parts, prefixed, list, spread } from "./lowering.js";
import { lowerStrings } from "./strings.js";

const OPERATORS: Record<string, string> = { and: "&&", or: "||", is: "===", "is not": "!==" };

export const EXPRESSIONS: Lowerers = {
  identifier: plainName,
  true: (_, span) => makeNode("literal", span, { value: true }),
  false: (_, span) => makeNode("literal", span, { value: false }),
  none: (_, span) => makeNode("literal", span, { value: null }),
  integer: numberOf,
  float: numberOf,
  string: (source, span) => lowerStrings([source], span),
  concatenated_string: (source, span) => lowerStrings(partsOf(source), span),
  attribute: (source, span) =>
    makeNode("member", span, {
      object: field(source, "object"),
      name: textOf(source, "attribute") ?? "",
    }),
  subscript(source, span) {
    const [object = first(source), ...items] = parts(source);
    const index = items.length === 1 && items[0] ? items[0] : makeNode("list", span, { items });
    return makeNode("index", span, { object, index });
  },
  call(source, span) {
    const list = source.childForFieldName("arguments");
    const args = list?.type === "generator_expression" ? [lower(list)] : parts(list);
    return makeNode("call", span, { callee: field(source, "function"), args, form: "call" });
  },
  keyword_argument: (source, span) =>
    makeNode("keyword", span, {
      name: textOf(source, "name") ?? "",
      value: field(source, "value"),
    }),
  list_splat: spread,
  list_splat_pattern: spread,
  dictionary_splat: spread,
  list,
  set: list,
  tuple: list,
  expression_list: list,
  pattern_list: list,
  list_pattern: list,
  tuple_pattern: list,
  dictionary: (source, span) => makeNode("record", span, { type: null, entries: parts(source) }),
  pair: (source, span) =>
    makeNode("pair", span, { key: field(source, "key"), value: field(source, "value") }),
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
  if_clause: first,
  parenthesized_expression: first,
  as_pattern_target: first,
  not_operator: prefixed("!"),
  await: prefixed("await"),
  yield: prefixed("yield"),
  unary_operator: (source, span) => prefixed(textOf(source, "operator") ?? "")(source, span),
  binary_operator: binary,
  boolean_operator: binary,
  comparison_operator(source, span) {
    const operators = source.childrenForFieldName("operators");
    return parts(source).reduce((left, right, index) => {
      const operator = operators[index - 1]?.type ?? "";
      return makeNode("binary", span, { operator: OPERATORS[operator] ?? operator, left, right });
    });
  },
  conditional_expression(source, span) {
    const [then = first(source), test = then, otherwise = then] = parts(source);
    return makeNode("conditional", span, { test, then, otherwise });
  },
  named_expression: (source, span) =>
    makeAssign(span, field(source, "name"), field(source, "value")),
  as_pattern: (source, span) => makeAssign(span, field(source, "alias"), first(source)),
};

function binary(source: SyntaxNode, span: Span): Node {
  const operator = textOf(source, "operator") ?? "";
  return makeNode("binary", span, {
    operator: OPERATORS[operator] ?? operator,
    left: field(source, "left"),
    right: field(source, "right"),
  });
}

function comprehension(source: SyntaxNode, span: Span): Node {
  const [element = first(source), ...clauses] = parts(source);
  return makeNode("comprehension", span, { clauses, element });
}
