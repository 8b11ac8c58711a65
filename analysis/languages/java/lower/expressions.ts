import {
  type Lowerers,
  partsOf,
  spanOf,
  textOf,
  plainName,
} from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeAssign, makeNode, type Node, type Span, withCast } from "../../../syntax/tree.js";
import { anonymousClassOf } from "./declarations.js";
import { field, first, lower, optional, parts, list } from "./lowering.js";
import { typeIn, typeOf } from "./types.js";

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", s: " " };

export const EXPRESSIONS: Lowerers = {
  identifier: plainName,
  type_identifier: plainName,
  this: plainName,
  super: plainName,
  true: (_, span) => makeNode("literal", span, { value: true }),
  false: (_, span) => makeNode("literal", span, { value: false }),
  null_literal: (_, span) => makeNode("literal", span, { value: null }),
  decimal_integer_literal: number,
  decimal_floating_point_literal: number,
  hex_integer_literal: number,
  binary_integer_literal: number,
  octal_integer_literal: number,
  string_literal: quoted,
  character_literal: quoted,
  parenthesized_expression: first,
  generic_type: first,
  scoped_identifier: dotted,
  scoped_type_identifier: dotted,
  field_access: dotted,
  class_literal: (source, span) =>
    makeNode("member", span, { object: first(source), name: "class" }),
  method_reference: (source, span) =>
    source.lastChild?.type === "new" ? first(source) : dotted(source, span),
  array_access: (source, span) =>
    makeNode("index", span, { object: field(source, "array"), index: field(source, "index") }),
  method_invocation(source, span) {
    const object = optional(source, "object");
    const word = field(source, "name");
    const callee = object
      ? makeNode(
          "member",
          { start: span.start, end: word.end },
          { object, name: textOf(source, "name") ?? "" },
        )
      : word;
    return makeNode("call", span, { callee, args: argumentsOf(source), form: "call" });
  },
  explicit_constructor_invocation: (source, span) =>
    makeNode("call", span, {
      callee: field(source, "constructor"),
      args: argumentsOf(source),
      form: "call",
    }),
  // The body of an anonymous class is the last argument.
  object_creation_expression: (source, span) =>
    makeNode("call", span, {
      callee: field(source, "type"),
      args: [...argumentsOf(source), ...anonymousClassOf(source)],
      form: "new",
    }),
  array_initializer: list,
  element_value_array_initializer: list,
  array_creation_expression: (source, span) =>
    source.childForFieldName("value")
      ? { ...field(source, "value"), ...span }
      : makeNode("other", span, {
          type: source.type,
          children: source.childrenForFieldName("dimensions").flatMap(parts),
        }),
  annotation,
  marker_annotation: annotation,
  // `@Path(value = "/a")` is `@Path("/a")`.
  element_value_pair(source, span) {
    const [key, value] = [textOf(source, "key") ?? "", field(source, "value")];
    return key === "value" ? value : makeNode("keyword", span, { name: key, value });
  },
  cast_expression(source) {
    const type = typeIn(source);
    return type ? withCast(field(source, "value"), type) : field(source, "value");
  },
  unary_expression: (source, span) =>
    makeNode("unary", span, { operator: textOf(source, "operator") ?? "", operand: first(source) }),
  update_expression(source, span) {
    const operator = source.children.find(({ isNamed }) => !isNamed)?.type ?? "++";
    return makeNode("unary", span, { operator, operand: first(source) });
  },
  binary_expression: (source, span) =>
    makeNode("binary", span, {
      operator: textOf(source, "operator") ?? "",
      left: field(source, "left"),
      right: field(source, "right"),
    }),
  instanceof_expression: typeTest,
  type_pattern: patternVariable,
  record_pattern_component: patternVariable,
  ternary_expression: (source, span) =>
    makeNode("conditional", span, {
      test: field(source, "condition"),
      then: field(source, "consequence"),
      otherwise: field(source, "alternative"),
    }),
  assignment_expression: (source, span) =>
    makeAssign(span, field(source, "left"), field(source, "right"), {
      operator: textOf(source, "operator") ?? "=",
    }),
};

function argumentsOf(source: SyntaxNode): Node[] {
  return parts(source.childForFieldName("arguments"));
}

/** `Outer.this` is `this`, since members are looked for in each class around them. */
function dotted(source: SyntaxNode, span: Span): Node {
  const name = source.lastChild?.text ?? "";
  return name === "this"
    ? makeNode("name", span, { name })
    : makeNode("member", span, { object: first(source), name });
}

function number({ text, type }: SyntaxNode, span: Span): Node {
  const digits = text.replace(type.startsWith("decimal") ? /[_lfd]/gi : /[_l]/gi, "");
  const value = type.startsWith("octal") ? parseInt(digits, 8) : Number(digits);
  return makeNode("literal", span, { value: Number.isNaN(value) ? text : value });
}

function quoted({ text }: SyntaxNode, span: Span): Node {
  const isBlock = text.startsWith('"""');
  const inner = isBlock ? text.slice(3, -3).replace(/^[ \t]*\r?\n/, "") : text.slice(1, -1);
  const value = inner.replace(/\\(?:u+([\da-f]{4})|([0-7]{1,3})|\r?\n|(.))/gi, decode);
  return makeNode("literal", span, { value });
}

function decode(_: string, hex?: string, octal?: string, sign = ""): string {
  if (hex) return String.fromCharCode(parseInt(hex, 16));
  return octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[sign] ?? sign);
}

/** The unnamed value comes first, wherever it is written. */
function annotation(source: SyntaxNode, span: Span): Node {
  const isNamed = ({ kind }: Node) => Number(kind === "keyword");
  const args = argumentsOf(source).sort((one, other) => isNamed(one) - isNamed(other));
  return makeNode("call", span, { callee: field(source, "name"), args, form: "call" });
}

/** In `a instanceof B b`, the left side is the declaration `B b = a`. */
function typeTest(source: SyntaxNode, span: Span): Node {
  const value = field(source, "left");
  const target = optional(source, "name");
  const left = target
    ? makeAssign(span, target, value, { declares: "let", type: typeIn(source, "right") })
    : value;
  const right = optional(source, "right") ?? field(source, "pattern");
  return makeNode("binary", span, { operator: "instanceof", left, right });
}

function patternVariable(source: SyntaxNode): Node {
  const [type = source, target] = partsOf(source);
  if (!target) return first(source);
  return makeAssign(spanOf(source), lower(target), null, { declares: "let", type: typeOf(type) });
}
