import { AST_NODE_TYPES as Type, type TSESTree } from "@typescript-eslint/types";
import { makeAssign, makeNode, type Node, type Span, withCast } from "../../../syntax/tree.js";
import type { Lowerers, Lowering } from "./index.js";
import { spanOf } from "./source.js";
import { typeOf } from "./types.js";

/** The fields that several types of node have in common. */
type Having<Field extends string> = Record<Field, TSESTree.Node>;
interface Operation {
  operator: string;
}

export const EXPRESSIONS: Lowerers = {
  Identifier: identifierOf,
  PrivateIdentifier: identifierOf,
  ThisExpression: (_, span) => makeNode("name", span, { name: "this" }),
  Super: (_, span) => makeNode("name", span, { name: "super" }),
  Literal: (source, span) =>
    "regex" in source
      ? makeNode("regex", span, source.regex)
      : makeNode("literal", span, {
          value: "bigint" in source ? Number(source.value) : source.value,
        }),
  TemplateLiteral: templateOf,

  ArrayExpression: listOf,
  ArrayPattern: listOf,
  ObjectExpression: recordOf,
  ObjectPattern: recordOf,
  SpreadElement: spreadOf,
  RestElement: spreadOf,
  JSXSpreadAttribute: spreadOf,

  MemberExpression(source, span, lowering) {
    const object = lowering.lower(source.object);
    return source.computed
      ? makeNode("index", span, { object, index: lowering.lower(source.property) })
      : makeNode("member", span, { object, name: source.property.name });
  },
  CallExpression: callOf,
  NewExpression: callOf,
  TaggedTemplateExpression({ tag, quasi }, span, lowering) {
    if (lowering.textOf(tag) === "String.raw") return templateOf(quasi, span, lowering, "raw");
    return makeNode("call", span, {
      callee: lowering.lower(tag),
      args: [lowering.lower(quasi)],
      form: "tag",
    });
  },
  // An import's attributes are no part of what it loads.
  ImportExpression({ source }, span, lowering) {
    const keyword = { start: span.start, end: span.start + "import".length };
    const callee = makeNode("name", keyword, { name: "import" });
    return makeNode("call", span, {
      callee,
      args: [lowering.optional(source) ?? []].flat(),
      form: "call",
    });
  },

  UnaryExpression: unaryOf,
  UpdateExpression: unaryOf,
  AwaitExpression: ({ argument }, span, lowering) =>
    unaryOf({ operator: "await", argument }, span, lowering),
  YieldExpression: ({ argument }, span, lowering) =>
    argument ? unaryOf({ operator: "yield", argument }, span, lowering) : null,
  BinaryExpression: binaryOf,
  LogicalExpression: binaryOf,
  SequenceExpression: sequenceOf,
  AssignmentExpression: ({ operator, left, right }, span, lowering) =>
    makeAssign(span, lowering.lower(left), lowering.lower(right), { operator }),
  AssignmentPattern: ({ left, right }, span, lowering) =>
    makeAssign(span, lowering.lower(left), lowering.lower(right)),
  ConditionalExpression: ({ test, consequent, alternate }, span, lowering) =>
    makeNode("conditional", span, {
      test: lowering.lower(test),
      then: lowering.lower(consequent),
      otherwise: lowering.lower(alternate),
    }),

  ChainExpression: unwrapped,
  Decorator: unwrapped,
  ExpressionStatement: unwrapped,
  JSXExpressionContainer: unwrapped,
  JSXSpreadChild: unwrapped,
  TSAsExpression: castOf,
  TSInstantiationExpression: unwrapped,
  TSNonNullExpression: unwrapped,
  TSSatisfiesExpression: unwrapped,
  TSTypeAssertion: castOf,
};

function identifierOf({ name }: { name: string }, span: Span): Node {
  return name === "undefined"
    ? makeNode("literal", span, { value: null })
    : makeNode("name", span, { name });
}

function templateOf(
  source: TSESTree.TemplateLiteral,
  span: Span,
  lowering: Lowering,
  spelling: "cooked" | "raw" = "cooked",
): Node {
  const parts = source.quasis.flatMap((quasi, index) => {
    const value = quasi.value[spelling] ?? quasi.value.raw;
    const isLeftOut = value === "" && source.expressions.length > 0;
    const text = isLeftOut ? [] : [makeNode("literal", spanOf(quasi), { value })];
    return [...text, ...lowering.all(source.expressions.slice(index, index + 1))];
  });
  return source.expressions.length === 0 && parts[0]
    ? parts[0]
    : makeNode("template", span, { parts });
}

/** A hole, as in `[a, , b]`, is a null that takes up no text. */
function listOf(
  { elements }: { elements: (TSESTree.Node | null)[] },
  span: Span,
  lowering: Lowering,
): Node {
  const hole = () => makeNode("literal", { ...span, end: span.start }, { value: null });
  const items = elements.map((item) => lowering.optional(item) ?? hole());
  return makeNode("list", span, { items });
}

function recordOf(source: { properties: TSESTree.Node[] }, span: Span, lowering: Lowering): Node {
  return makeNode("record", span, { type: null, entries: lowering.all(source.properties) });
}

function spreadOf({ argument }: Having<"argument">, span: Span, lowering: Lowering): Node {
  return makeNode("spread", span, { value: lowering.lower(argument) });
}

function callOf(
  source: TSESTree.CallExpression | TSESTree.NewExpression,
  span: Span,
  lowering: Lowering,
): Node {
  return makeNode("call", span, {
    callee: lowering.lower(source.callee),
    args: lowering.all(source.arguments),
    form: source.type === Type.NewExpression ? "new" : "call",
  });
}

function unaryOf(source: Operation & Having<"argument">, span: Span, lowering: Lowering): Node {
  const operand = lowering.lower(source.argument);
  return makeNode("unary", span, { operator: source.operator, operand });
}

function binaryOf(
  source: Operation & Having<"left" | "right">,
  span: Span,
  lowering: Lowering,
): Node {
  const left = lowering.lower(source.left);
  const right = lowering.lower(source.right);
  return makeNode("binary", span, { operator: source.operator, left, right });
}

/** `a, b, c` is `(a, b), c`. */
function sequenceOf(source: TSESTree.SequenceExpression, span: Span, lowering: Lowering): Node {
  const whole = lowering
    .all(source.expressions)
    .reduce((left, right) =>
      makeNode("binary", { ...span, end: right.end }, { operator: ",", left, right }),
    );
  return { ...whole, ...span };
}

function castOf(
  { expression, typeAnnotation }: TSESTree.TSAsExpression | TSESTree.TSTypeAssertion,
  _: Span,
  lowering: Lowering,
): Node {
  return withCast(lowering.lower(expression), typeOf(typeAnnotation, lowering));
}

function unwrapped({ expression }: Having<"expression">, _: Span, lowering: Lowering): Node {
  return lowering.lower(expression);
}
