import type ts from "typescript";
import { SyntaxKind, tokenToString } from "../parser.js";
import { type Constant, makeAssign, makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { methodPairOf } from "./definitions.js";
import type { Lowerers, Lowering } from "./index.js";
import { nameOf } from "./source.js";

interface Wrapper {
  expression: ts.Expression;
}

export const EXPRESSIONS: Lowerers = {
  [SyntaxKind.Identifier]: identifierOf,
  [SyntaxKind.PrivateIdentifier]: identifierOf,
  [SyntaxKind.ThisKeyword]: named("this"),
  [SyntaxKind.SuperKeyword]: named("super"),
  [SyntaxKind.ImportKeyword]: named("import"),
  [SyntaxKind.MetaProperty]: ({ name }: ts.MetaProperty, span) =>
    name.text === "defer" ? makeNode("name", span, { name: "import" }) : null,
  [SyntaxKind.TrueKeyword]: (_, span) => literal(span, true),
  [SyntaxKind.FalseKeyword]: (_, span) => literal(span, false),
  [SyntaxKind.NullKeyword]: (_, span) => literal(span, null),
  [SyntaxKind.OmittedExpression]: (_, span) => literal(span, null),
  [SyntaxKind.StringLiteral]: textOf,
  [SyntaxKind.NoSubstitutionTemplateLiteral]: textOf,
  [SyntaxKind.NumericLiteral]: numberOf,
  [SyntaxKind.BigIntLiteral]: numberOf,
  [SyntaxKind.RegularExpressionLiteral]: regexOf,
  [SyntaxKind.TemplateExpression]: templateOf,

  [SyntaxKind.ArrayLiteralExpression]: ({ elements }: ts.ArrayLiteralExpression, span, lowering) =>
    makeNode("list", span, { items: lowering.all(elements) }),
  [SyntaxKind.ObjectLiteralExpression]: recordOf,
  [SyntaxKind.SpreadElement]: spreadOf,
  [SyntaxKind.SpreadAssignment]: spreadOf,
  [SyntaxKind.JsxSpreadAttribute]: spreadOf,

  [SyntaxKind.PropertyAccessExpression]: memberOf,
  [SyntaxKind.ElementAccessExpression]: indexOf,
  [SyntaxKind.CallExpression]: callOf,
  [SyntaxKind.NewExpression]: callOf,
  [SyntaxKind.TaggedTemplateExpression]: taggedOf,

  [SyntaxKind.PrefixUnaryExpression]: unaryOf,
  [SyntaxKind.PostfixUnaryExpression]: unaryOf,
  [SyntaxKind.AwaitExpression]: unaryWord("await"),
  [SyntaxKind.DeleteExpression]: unaryWord("delete"),
  [SyntaxKind.TypeOfExpression]: unaryWord("typeof"),
  [SyntaxKind.VoidExpression]: unaryWord("void"),
  [SyntaxKind.YieldExpression]: unaryWord("yield"),
  [SyntaxKind.BinaryExpression]: binaryOf,
  [SyntaxKind.ConditionalExpression]: conditionalOf,

  [SyntaxKind.AsExpression]: unwrapped,
  [SyntaxKind.Decorator]: unwrapped,
  [SyntaxKind.ExpressionStatement]: unwrapped,
  [SyntaxKind.ExpressionWithTypeArguments]: unwrapped,
  [SyntaxKind.NonNullExpression]: unwrapped,
  [SyntaxKind.ParenthesizedExpression]: unwrapped,
  [SyntaxKind.SatisfiesExpression]: unwrapped,
  [SyntaxKind.TypeAssertionExpression]: unwrapped,
};

function literal(span: Span, value: Constant): Node {
  return makeNode("literal", span, { value });
}

function named(name: string) {
  return (_: unknown, span: Span) => makeNode("name", span, { name });
}

function identifierOf(source: ts.MemberName, span: Span): Node {
  const name = nameOf(source);
  return name === "undefined" ? literal(span, null) : makeNode("name", span, { name });
}

function textOf({ text }: ts.LiteralLikeNode, span: Span): Node {
  return literal(span, text);
}

function numberOf({ text }: ts.LiteralLikeNode, span: Span): Node {
  return literal(span, Number(text.replace(/n$/, "")));
}

function regexOf({ text }: ts.LiteralLikeNode, span: Span): Node {
  const end = text.lastIndexOf("/");
  return makeNode("regex", span, { pattern: text.slice(1, end), flags: text.slice(end + 1) });
}

function templateOf(source: ts.TemplateExpression, span: Span, lowering: Lowering): Node {
  const unlessEmpty = (piece: ts.LiteralLikeNode) =>
    piece.text === "" ? [] : [textOf(piece, lowering.spanOf(piece))];
  const rest = source.templateSpans.flatMap((each) => [
    lowering.lower(each.expression),
    ...unlessEmpty(each.literal),
  ]);
  return makeNode("template", span, { parts: [...unlessEmpty(source.head), ...rest] });
}

function recordOf(source: ts.ObjectLiteralExpression, span: Span, lowering: Lowering): Node {
  const entries = source.properties.map((property) =>
    "parameters" in property ? methodPairOf(property, lowering) : lowering.lower(property),
  );
  return makeNode("record", span, { type: null, entries });
}

function spreadOf({ expression }: Wrapper, span: Span, lowering: Lowering): Node {
  return makeNode("spread", span, { value: lowering.lower(expression) });
}

function memberOf(source: ts.PropertyAccessExpression, span: Span, lowering: Lowering): Node {
  const object = lowering.lower(source.expression);
  return makeNode("member", span, { object, name: nameOf(source.name) });
}

function indexOf(source: ts.ElementAccessExpression, span: Span, lowering: Lowering): Node {
  const object = lowering.lower(source.expression);
  return makeNode("index", span, { object, index: lowering.lower(source.argumentExpression) });
}

function callOf(
  source: ts.CallExpression | ts.NewExpression,
  span: Span,
  lowering: Lowering,
): Node {
  const callee = lowering.lower(source.expression);
  // An import's attributes are no part of what it loads.
  const isImport = callee.kind === "name" && callee.name === "import";
  return makeNode("call", span, {
    callee,
    args: lowering.all(isImport ? source.arguments?.slice(0, 1) : source.arguments),
    form: source.kind === SyntaxKind.NewExpression ? "new" : "call",
  });
}

function taggedOf(source: ts.TaggedTemplateExpression, span: Span, lowering: Lowering): Node {
  const callee = lowering.lower(source.tag);
  return makeNode("call", span, { callee, args: [lowering.lower(source.template)], form: "tag" });
}

function unaryOf(source: ts.PrefixUnaryExpression, span: Span, lowering: Lowering): Node {
  const operator = tokenToString(source.operator) ?? "";
  return makeNode("unary", span, { operator, operand: lowering.lower(source.operand) });
}

function unaryWord(operator: string) {
  return ({ expression }: Partial<Wrapper>, span: Span, lowering: Lowering) =>
    expression ? makeNode("unary", span, { operator, operand: lowering.lower(expression) }) : null;
}

function binaryOf(source: ts.BinaryExpression, span: Span, lowering: Lowering): Node {
  const { kind } = source.operatorToken;
  const operator = tokenToString(kind) ?? "";
  const left = lowering.lower(source.left);
  const right = lowering.lower(source.right);
  return kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment
    ? makeAssign(span, left, right, { operator })
    : makeNode("binary", span, { operator, left, right });
}

function conditionalOf(source: ts.ConditionalExpression, span: Span, lowering: Lowering): Node {
  return makeNode("conditional", span, {
    test: lowering.lower(source.condition),
    then: lowering.lower(source.whenTrue),
    otherwise: lowering.lower(source.whenFalse),
  });
}

function unwrapped({ expression }: Wrapper, _: Span, lowering: Lowering): Node {
  return lowering.lower(expression);
}
