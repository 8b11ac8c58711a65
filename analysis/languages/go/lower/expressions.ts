import {
  type Lowerers,
  numberOf,
  partsOf,
  spanOf,
  textOf,
  unescape,
  plainName,
} from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { field, first, lower, oneOrList, parts, spread } from "./lowering.js";

export const EXPRESSIONS: Lowerers = {
  identifier: plainName,
  type_identifier: plainName,
  package_identifier: plainName,
  field_identifier: plainName,
  true: (_, span) => makeNode("literal", span, { value: true }),
  false: (_, span) => makeNode("literal", span, { value: false }),
  nil: (_, span) => makeNode("literal", span, { value: null }),
  int_literal: numberOf,
  float_literal: numberOf,
  interpreted_string_literal: quoted,
  rune_literal: quoted,
  raw_string_literal: (source, span) =>
    makeNode("literal", span, { value: source.text.slice(1, -1) }),
  selector_expression: (source, span) =>
    makeNode("member", span, {
      object: field(source, "operand"),
      name: textOf(source, "field") ?? "",
    }),
  qualified_type: (source, span) =>
    makeNode("member", span, {
      object: field(source, "package"),
      name: textOf(source, "name") ?? "",
    }),
  index_expression: (source, span) =>
    makeNode("index", span, { object: field(source, "operand"), index: field(source, "index") }),
  slice_expression(source, span) {
    const [object = first(source), ...children] = parts(source);
    return makeNode("index", span, {
      object,
      index: makeNode("other", span, { type: "slice", children }),
    });
  },
  call_expression: (source, span) =>
    makeNode("call", span, {
      callee: field(source, "function"),
      args: parts(source.childForFieldName("arguments")),
      form: "call",
    }),
  type_conversion_expression: (source, span) =>
    makeNode("call", span, {
      callee: field(source, "type"),
      args: [field(source, "operand")],
      form: "call",
    }),
  variadic_argument: spread,
  composite_literal: (source, span) =>
    composite(source.childForFieldName("body"), source.childForFieldName("type"), span),
  literal_value: (source, span) => composite(source, null, span),
  literal_element: first,
  parenthesized_expression: first,
  type_assertion_expression: first,
  expression_list: oneOrList,
  unary_expression: (source, span) =>
    makeNode("unary", span, { operator: textOf(source, "operator") ?? "", operand: first(source) }),
  binary_expression: (source, span) =>
    makeNode("binary", span, {
      operator: textOf(source, "operator") ?? "",
      left: field(source, "left"),
      right: field(source, "right"),
    }),
};

function quoted(source: SyntaxNode, span: Span): Node {
  return makeNode("literal", span, { value: unescape(source.text.slice(1, -1)) });
}

function composite(body: SyntaxNode | null, type: SyntaxNode | null, span: Span): Node {
  const elements = partsOf(body);
  const isKeyed = elements.some((element) => element.type === "keyed_element");
  if (!isKeyed && (!type || /slice|array/.test(type.type))) {
    return makeNode("list", span, { items: elements.map(lower) });
  }
  const isMap = type?.type === "map_type";
  const entries = elements.map((element) => {
    if (element.type !== "keyed_element") return lower(element);
    const [written = first(element), value = written] = parts(element);
    const key =
      written.kind === "name" && !isMap
        ? makeNode("literal", written, { value: written.name })
        : written;
    return makeNode("pair", spanOf(element), { key, value });
  });
  return makeNode("record", span, { type: type && lower(type), entries });
}
