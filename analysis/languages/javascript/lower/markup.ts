import { decodeHTMLStrict } from "entities";
import type ts from "typescript";
import { SyntaxKind } from "../parser.js";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import type { Lowerers, Lowering } from "./index.js";

export const MARKUP: Lowerers = {
  [SyntaxKind.JsxElement]: ({ openingElement, children }: ts.JsxElement, span, lowering) =>
    elementOf(openingElement, children, span, lowering),
  [SyntaxKind.JsxSelfClosingElement]: (source: ts.JsxSelfClosingElement, span, lowering) =>
    elementOf(source, [], span, lowering),
  [SyntaxKind.JsxFragment]: ({ children }: ts.JsxFragment, span, lowering) =>
    makeNode("element", span, { name: "", attributes: [], children: lowering.all(children) }),
  [SyntaxKind.JsxAttribute]: attributeOf,
  [SyntaxKind.JsxExpression]: ({ expression }: ts.JsxExpression, _, lowering) =>
    lowering.optional(expression),
  [SyntaxKind.JsxText]: ({ pos, end, text }: ts.JsxText) =>
    makeNode("literal", { start: pos, end }, { value: decodeHTMLStrict(text) }),
};

function elementOf(
  { tagName, attributes }: ts.JsxOpeningLikeElement,
  children: readonly ts.JsxChild[],
  span: Span,
  lowering: Lowering,
): Node {
  return makeNode("element", span, {
    name: lowering.textOf(tagName),
    attributes: lowering.all(attributes.properties),
    children: lowering.all(children),
  });
}

function attributeOf({ name, initializer }: ts.JsxAttribute, span: Span, lowering: Lowering): Node {
  const value =
    initializer?.kind === SyntaxKind.StringLiteral
      ? makeNode("literal", lowering.spanOf(initializer), {
          value: decodeHTMLStrict(initializer.text),
        })
      : (lowering.optional(initializer) ?? makeNode("literal", span, { value: true }));
  return makeNode("keyword", span, { name: lowering.textOf(name), value });
}
