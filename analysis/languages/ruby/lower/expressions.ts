import { type Lowerers, numberOf, textOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeAssign, makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { lastNameOf, stringOf } from "../../../syntax/walk.js";
import { classMadeBy } from "./definitions.js";
import {
  field,
  first,
  makeCall,
  makeField,
  makeMethodCall,
  makeName,
  makeNot,
  optional,
  parts,
  list,
  spread,
} from "./lowering.js";

const OPERATORS: Partial<Record<string, string>> = {
  and: "&&",
  or: "||",
  not: "!",
  "defined?": "typeof",
};

export const expressions: Lowerers = {
  identifier: name,
  constant: name,
  global_variable: name,
  super: name,
  self: (_, span) => makeName(span, "this"),
  instance_variable: (source, span) => makeField(span, source.text.slice(1)),
  class_variable: (source, span) => makeField(span, source.text.slice(2)),
  true: (_, span) => makeNode("literal", span, { value: true }),
  false: (_, span) => makeNode("literal", span, { value: false }),
  nil: (_, span) => makeNode("literal", span, { value: null }),
  integer: numberOf,
  float: numberOf,
  scope_resolution(source, span) {
    const [object, last] = [optional(source, "scope"), textOf(source, "name") ?? ""];
    return object ? makeNode("member", span, { object, name: last }) : makeName(span, last);
  },
  element_reference(source, span) {
    const [object = first(source), ...items] = parts(source);
    const index = items.length === 1 && items[0] ? items[0] : makeNode("list", span, { items });
    return makeNode("index", span, { object, index });
  },
  array: list,
  string_array: list,
  symbol_array: list,
  left_assignment_list: list,
  right_assignment_list: list,
  destructured_left_assignment: list,
  destructured_parameter: list,
  hash: (source, span) => makeNode("record", span, { type: null, entries: parts(source) }),
  pair(source, span) {
    const key = field(source, "key");
    // `name:` alone is short for `name: name`.
    const value = optional(source, "value") ?? makeName(key, stringOf(key) ?? "");
    return makeNode("pair", span, { key, value });
  },
  splat_argument: spread,
  hash_splat_argument: spread,
  rest_assignment: spread,
  forward_argument: (_, span) => makeNode("spread", span, { value: makeName(span, "...") }),
  parenthesized_statements(source, span) {
    const body = parts(source);
    return body.length === 1 && body[0] ? body[0] : makeNode("block", span, { body });
  },
  pattern: first,
  in: first,
  superclass: first,
  exception_variable: (source) => targetOf(first(source)),
  unary(source, span) {
    const [operator, operand] = [operatorOf(source), field(source, "operand")];
    // `+"a"` and `-"a"` only thaw or freeze the text.
    const isText = operand.kind === "template" || stringOf(operand) !== null;
    return isText && operator !== "!" ? operand : makeNode("unary", span, { operator, operand });
  },
  binary(source, span) {
    const [left, right] = [field(source, "left"), field(source, "right")];
    const operator = operatorOf(source);
    if (operator === "<<") return appending(span, left, right);
    if (operator === "=~") return makeMethodCall(span, left, "=~", [right]);
    if (operator === "!~") return makeNot(makeMethodCall(span, left, "=~", [right]));
    if (operator === "===") return makeMethodCall(span, left, "===", [right]);
    return makeNode("binary", span, { operator, left, right });
  },
  conditional: (source, span) =>
    makeNode("conditional", span, {
      test: field(source, "condition"),
      then: field(source, "consequence"),
      otherwise: field(source, "alternative"),
    }),
  assignment,
  operator_assignment: assignment,
  yield: (source, span) => makeCall(span, makeName(span, "yield"), parts(source.firstNamedChild)),
};

function name(source: SyntaxNode, span: Span): Node {
  return makeName(span, source.text);
}

function operatorOf(source: SyntaxNode): string {
  const written = textOf(source, "operator") ?? "=";
  return OPERATORS[written] ?? written;
}

/** All of `a << b << c` goes into `a`. */
function appending(span: Span, left: Node, right: Node): Node {
  if (left.kind !== "call" || lastNameOf(left.callee) !== "<<")
    return makeMethodCall(span, left, "<<", [right]);
  left.args.push(right);
  return { ...left, ...span };
}

function assignment(source: SyntaxNode, span: Span): Node {
  const [target, value] = [targetOf(field(source, "left")), field(source, "right")];
  const operator = operatorOf(source);
  return classMadeBy(span, target, value) ?? makeAssign(span, target, value, { operator });
}

/** On the left of `=`, `a.b` is a property and no call. */
function targetOf(node: Node): Node {
  if (node.kind === "list") return { ...node, items: node.items.map(targetOf) };
  return node.kind === "call" ? node.callee : node;
}
