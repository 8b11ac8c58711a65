import { type Lowerers, numberOf, partsOf, textOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import {
  type Call,
  makeAssign,
  makeNode,
  type Node,
  type Span,
  withCast,
} from "../../../syntax/tree.js";
import { makeType } from "../../../syntax/types.js";
import { stringOf } from "../../../syntax/walk.js";
import { field, first, lower, optional, parts, list, spread } from "./lowering.js";
import { classNamed, functionNamed, nameAt } from "./names.js";
import { asRegex } from "./strings.js";

const OPERATORS: Partial<Record<string, string>> = {
  ".": "+",
  "+": "plus",
  and: "&&",
  or: "||",
  "<>": "!=",
};
/** The casts that leave no text, as the functions that do the same. */
const CONVERSIONS: [type: RegExp, name: string][] = [
  [/^int/i, "intval"],
  [/^(float|double|real)/i, "floatval"],
  [/^bool/i, "boolval"],
];

export const EXPRESSIONS: Lowerers = {
  integer: numberOf,
  float: numberOf,
  boolean: (source, span) => makeNode("literal", span, { value: /^t/i.test(source.text) }),
  null: (_, span) => makeNode("literal", span, { value: null }),
  parenthesized_expression: inner,
  error_suppression_expression: inner,
  clone_expression: inner,
  by_ref: inner,
  sequence_expression: list,
  list_literal: destructuring,
  variadic_unpacking: spread,
  array_creation_expression: (source, span) => collectionOf(span, parts(source)),
  array_element_initializer(source, span) {
    const [key = first(source), value] = parts(source);
    if (!value) return key;
    // An option such as `CURLOPT_URL` goes by its name.
    const isOption = key.kind === "name" && /^[A-Z]/.test(key.name);
    const name = isOption ? makeNode("literal", key, { value: key.name }) : key;
    return makeNode("pair", span, { key: name, value });
  },

  member_access_expression: memberOf,
  nullsafe_member_access_expression: memberOf,
  scoped_property_access_expression: memberOf,
  class_constant_access_expression: memberOf,
  subscript_expression(source, span) {
    const end = makeNode("other", span, { type: "end_of_array", children: [] });
    const [object = end, index = end] = parts(source);
    const key = object.kind === "name" && object.name === "$GLOBALS" ? stringOf(index) : null;
    return key
      ? makeNode("member", span, { object, name: key })
      : makeNode("index", span, { object, index });
  },

  function_call_expression(source, span) {
    const callee = functionNamed(source.childForFieldName("function") ?? source);
    const takesRegex = callee.kind === "name" && /^preg_(?!quote)/i.test(callee.name);
    const args = argumentsOf(source).map((arg, at) => (takesRegex && !at ? asRegex(arg) : arg));
    return makeNode("call", span, { callee, args, form: "call" });
  },
  member_call_expression: methodCall,
  nullsafe_member_call_expression: methodCall,
  scoped_call_expression: methodCall,
  object_creation_expression(source, span) {
    const [type] = partsOf(source);
    const args = argumentsOf(type?.type === "anonymous_class" ? type : source);
    return makeNode("call", span, {
      callee: type ? classNamed(type) : first(source),
      args,
      form: "new",
    });
  },
  argument(source, span) {
    const written = partsOf(source).at(-1);
    const value = written ? lower(written) : first(source);
    const name = textOf(source, "name");
    return name === null ? value : makeNode("keyword", span, { name, value });
  },
  print_intrinsic: (source, span) => construct("print", span, parts(source)),
  cast_expression(source, span) {
    const type = textOf(source, "type") ?? "";
    const value = field(source, "value");
    const [, name] = CONVERSIONS.find(([pattern]) => pattern.test(type)) ?? [];
    return name ? construct(name, span, [value]) : withCast(value, makeType("other", type));
  },

  unary_op_expression: (source, span) => prefixed(textOf(source, "operator"), span, first(source)),
  update_expression: (source, span) => prefixed(textOf(source, "operator"), span, first(source)),
  yield_expression: (source, span) => prefixed("yield", span, first(source)),
  throw_expression: (source, span) => makeNode("throw", span, { value: first(source) }),
  binary_expression(source, span) {
    const written = textOf(source, "operator")?.toLowerCase() ?? "";
    const [left, right] = [field(source, "left"), field(source, "right")];
    return makeNode("binary", span, { operator: OPERATORS[written] ?? written, left, right });
  },
  conditional_expression(source, span) {
    const [test, otherwise] = [field(source, "condition"), field(source, "alternative")];
    const then = optional(source, "body");
    return then
      ? makeNode("conditional", span, { test, then, otherwise })
      : makeNode("binary", span, { operator: "||", left: test, right: otherwise });
  },
  assignment_expression: assignment,
  reference_assignment_expression: assignment,
  augmented_assignment_expression(source, span) {
    const operator = textOf(source, "operator") ?? "=";
    const [target, value] = [field(source, "left"), field(source, "right")];
    if (operator === ".=") return makeAssign(span, target, value, { operator: "+=" });
    // Arithmetic takes only the number in a value.
    const given = operator === "??=" ? value : prefixed("+", value, value);
    return makeAssign(span, target, given, { operator: operator === "+=" ? "plus=" : operator });
  },
};

/** A part of the language that works like a call, such as `echo`. Its first word is the callee. */
export function construct(name: string, span: Span, args: Node[]): Call {
  const end = Math.min(span.start + name.length, args[0]?.start ?? span.end);
  const callee = nameAt({ start: span.start, end }, name);
  return makeNode("call", span, { callee, args, form: "call" });
}

export function argumentsOf(source: SyntaxNode): Node[] {
  return parts(partsOf(source).findLast(({ type }) => type === "arguments"));
}

function inner(source: SyntaxNode): Node {
  return first(source);
}

function prefixed(operator: string | null, span: Span, operand: Node): Node {
  return makeNode("unary", span, { operator: operator ?? "", operand });
}

function assignment(source: SyntaxNode, span: Span): Node {
  return makeAssign(span, field(source, "left"), field(source, "right"));
}

function collectionOf(span: Span, items: Node[]): Node {
  return items.some(({ kind }) => kind === "pair")
    ? makeNode("record", span, { type: null, entries: items })
    : makeNode("list", span, { items });
}

/** In `['id' => $id] = $row`, the parser gives keys and targets as one run. */
function destructuring(source: SyntaxNode, span: Span): Node {
  const items: Node[] = [];
  for (const part of partsOf(source)) {
    const value = lower(part);
    const key = part.previousSibling?.type === "=>" ? items.pop() : undefined;
    items.push(key ? makeNode("pair", { ...key, end: value.end }, { key, value }) : value);
  }
  return collectionOf(span, items);
}

function methodCall(source: SyntaxNode, span: Span): Node {
  const end = source.childForFieldName("name")?.endIndex ?? span.end;
  const callee = memberOf(source, { ...span, end });
  return makeNode("call", span, { callee, args: argumentsOf(source), form: "call" });
}

function memberOf(source: SyntaxNode, span: Span): Node {
  const [owner, key] = partsOf(source);
  if (!owner || !key) return first(source);
  const object = classNamed(owner);
  const isStatic = source.type === "scoped_property_access_expression";
  if (key.type === "name" || (isStatic && key.type === "variable_name"))
    return makeNode("member", span, { object, name: key.text.replace(/^\$/, "") });
  return makeNode("index", span, { object, index: lower(key) });
}
