import {
  type Lowerers,
  partsOf,
  spanOf,
  textOf,
  unescape,
} from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeAssign, makeNode, type Node, type Span, withCast } from "../../../syntax/tree.js";
import { closureOf } from "./functions.js";
import type { Lowering } from "./lowering.js";
import { typeIn } from "./types.js";

const NUMBER_SUFFIX = /[iu](?:8|16|32|64|128|size)$|f(?:32|64)$(?<!^0x\w*)/;

export function expressionLowerers(rust: Lowering): Lowerers {
  const { field, first, parts, paths } = rust;
  const path = (source: SyntaxNode) => paths.lower(source);
  const list = (source: SyntaxNode, span: Span) =>
    makeNode("list", span, { items: expressionsIn(rust, source) });
  const unary = (operator: string | null) => (source: SyntaxNode, span: Span) =>
    makeNode("unary", span, {
      operator: operator ?? source.firstChild?.type ?? "",
      operand: rust.optional(source, "value") ?? first(source),
    });
  const assignment = (source: SyntaxNode, span: Span) =>
    makeAssign(span, field(source, "left"), field(source, "right"), {
      operator: textOf(source, "operator") ?? "=",
    });
  return {
    identifier: (source, span) => (source.text === "None" ? literal(span, null) : path(source)),
    self: path,
    type_identifier: path,
    primitive_type: path,
    scoped_identifier: path,
    scoped_type_identifier: path,
    generic_type: path,
    generic_type_with_turbofish: path,
    boolean_literal: (source, span) => literal(span, source.text === "true"),
    integer_literal: numberOf,
    float_literal: numberOf,
    negative_literal: numberOf,
    char_literal: textLiteralOf,
    string_literal: textLiteralOf,
    raw_string_literal: textLiteralOf,
    unit_expression: list,
    tuple_expression: list,
    array_expression: list,
    parenthesized_expression: first,
    try_expression: first,
    generic_function: (source, span) => ({ ...field(source, "function"), ...span }),
    type_cast_expression(source) {
      const type = typeIn(rust, source);
      return type ? withCast(field(source, "value"), type) : field(source, "value");
    },
    field_expression(source, span) {
      const object = field(source, "value");
      const name = textOf(source, "field")?.replace(/^r#/, "") ?? "";
      if (!/^\d/.test(name)) return makeNode("member", span, { object, name });
      const index = literal({ start: span.end - name.length, end: span.end }, Number(name));
      return makeNode("index", span, { object, index });
    },
    index_expression(source, span) {
      const [object = literal(span, null), index = literal(span, null)] = parts(source);
      return makeNode("index", span, { object, index });
    },
    range_expression: (source, span) =>
      makeNode("other", span, { type: "slice", children: parts(source) }),
    call_expression: (source, span) =>
      makeNode("call", span, {
        callee: field(source, "function"),
        args: expressionsIn(rust, source.childForFieldName("arguments")),
        form: "call",
      }),
    struct_expression: (source, span) =>
      makeNode("record", span, {
        type: field(source, "name"),
        entries: partsOf(source.childForFieldName("body")).map((entry) => entryOf(rust, entry)),
      }),
    await_expression: unary("await"),
    unary_expression: unary(null),
    // Only through `&mut` can a callee fill its argument, so a shared borrow leaves no node.
    reference_expression: (source, span) =>
      source.firstNamedChild?.type === "mutable_specifier"
        ? unary("&")(source, span)
        : field(source, "value"),
    binary_expression: (source, span) =>
      makeNode("binary", span, {
        operator: textOf(source, "operator") ?? "",
        left: field(source, "left"),
        right: field(source, "right"),
      }),
    assignment_expression: assignment,
    compound_assignment_expr: assignment,
    closure_expression: (source, span) => closureOf(rust, source, span),
    // A `return` in it leaves only the block, so it is a closure that is called at once.
    async_block: (source, span) =>
      makeNode("call", span, { callee: closureOf(rust, source, span), args: [], form: "call" }),
  };
}

export function expressionsIn(rust: Lowering, list: SyntaxNode | null): Node[] {
  return partsOf(list)
    .filter(({ type }) => type !== "attribute_item")
    .map(rust.lower);
}

function literal(span: Span, value: string | number | boolean | null): Node {
  return makeNode("literal", span, { value });
}

function numberOf({ text }: SyntaxNode, span: Span): Node {
  const value = Number(text.replaceAll("_", "").replace(NUMBER_SUFFIX, ""));
  return literal(span, Number.isNaN(value) ? text : value);
}

function textLiteralOf({ text }: SyntaxNode, span: Span): Node {
  const { start, end, isRaw } = contentOfString(text);
  const content = text.slice(start, end);
  return literal(span, isRaw ? content : unescapeText(content));
}

/** Where the text between the quotes of a string is, counted from the start of the literal. */
export function contentOfString(written: string): Span & { isRaw: boolean } {
  const [opener = "", raw, hashes = ""] = /^[bc]?(r(#*))?["']/.exec(written) ?? [];
  return { start: opener.length, end: written.length - hashes.length - 1, isRaw: !!raw };
}

export function unescapeText(text: string): string {
  return text.replace(/\\(?:u\{([\da-f]{1,5})\}|\r?\n\s*|x\w\w|.)/gi, (escape, code?: string) => {
    if (code) return String.fromCodePoint(parseInt(code, 16));
    return escape.includes("\n") ? "" : unescape(escape);
  });
}

function entryOf(rust: Lowering, source: SyntaxNode): Node {
  const span = spanOf(source);
  if (source.type === "base_field_initializer")
    return makeNode("spread", span, { value: rust.first(source) });
  const name = source.childForFieldName("field") ?? partsOf(source).at(-1);
  if (!name) return literal(span, null);
  const key = literal(spanOf(name), name.text.replace(/^r#/, ""));
  return makeNode("pair", span, { key, value: rust.optional(source, "value") ?? rust.lower(name) });
}
