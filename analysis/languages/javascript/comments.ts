import type ts from "typescript";
import type { Document } from "../../../core/document.js";
import { refuseIfTooDeep } from "../../depth.js";
import { parseJavaScript } from "./parse.js";
import { forEachChild, SyntaxKind } from "./parser.js";

type Range = [start: number, end: number];

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

/** The only tokens in which two slashes start no comment. */
const LITERALS = new Set([
  SyntaxKind.StringLiteral,
  SyntaxKind.RegularExpressionLiteral,
  SyntaxKind.NoSubstitutionTemplateLiteral,
  SyntaxKind.TemplateHead,
  SyntaxKind.TemplateMiddle,
  SyntaxKind.TemplateTail,
  SyntaxKind.JsxText,
]);

/** The tree holds no comments, but it tells between which tokens they can stand. */
export function commentRangesOf(document: Document): Range[] {
  const { text } = document;
  const literals = refuseIfTooDeep(document, () => literalsIn(parseJavaScript(document)));
  const comments: Range[] = [];
  let gapStart = text.startsWith("#!") ? document.line(1).length : 0;
  for (const [start, end] of [...literals, [text.length, text.length] as const]) {
    for (const { 0: comment, index } of text.slice(gapStart, start).matchAll(COMMENT))
      comments.push([gapStart + index, gapStart + index + comment.length]);
    gapStart = end;
  }
  return comments;
}

function literalsIn(file: ts.SourceFile): Range[] {
  const literals: Range[] = [];
  const visit = (node: ts.Node) => {
    if (LITERALS.has(node.kind)) literals.push([node.getStart(file), node.end]);
    else forEachChild(node, visit);
  };
  visit(file);
  return literals;
}
