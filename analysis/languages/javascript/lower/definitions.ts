import type ts from "typescript";
import { SyntaxKind } from "../parser.js";
import {
  type FunctionNode,
  makeAssign,
  makeNode,
  makeReturningBlock,
  type Node,
  type NodeOf,
  type Span,
} from "../../../syntax/tree.js";
import { parameterOf } from "./bindings.js";
import type { Lowerers, Lowering } from "./index.js";
import { decoratorsOf, keyOf, modifierOf, nameOf } from "./source.js";
import { fieldsOf, supertypesOf, typeIn } from "./types.js";

type Method = ts.MethodDeclaration | ts.AccessorDeclaration;

export const DEFINITIONS: Lowerers = {
  [SyntaxKind.FunctionDeclaration]: (source: ts.FunctionDeclaration, span, lowering) =>
    source.body ? { ...namedFunctionOf(source, span, lowering), form: "declaration" } : null,
  [SyntaxKind.FunctionExpression]: namedFunctionOf,
  [SyntaxKind.ArrowFunction]: functionOf,

  [SyntaxKind.ClassDeclaration]: classOf,
  [SyntaxKind.ClassExpression]: classOf,
  [SyntaxKind.Constructor]: methodOf,
  [SyntaxKind.MethodDeclaration]: methodOf,
  [SyntaxKind.GetAccessor]: methodOf,
  [SyntaxKind.SetAccessor]: methodOf,

  [SyntaxKind.PropertyDeclaration]: pairOf,
  [SyntaxKind.PropertyAssignment]: pairOf,
  [SyntaxKind.ShorthandPropertyAssignment]: shorthandOf,
};

/** In an object, a method is a key with a function as its value. */
export function methodPairOf(source: Method, lowering: Lowering): Node {
  const key = keyOf(source.name, lowering);
  const value = functionOf(source, signatureSpanOf(source), lowering);
  return makeNode("pair", lowering.spanOf(source), { key, value });
}

function functionOf(
  source: ts.FunctionLikeDeclaration,
  span: Span,
  lowering: Lowering,
): FunctionNode {
  return makeNode("function", span, {
    name: null,
    form: "expression",
    isAsync: modifierOf(source, SyntaxKind.AsyncKeyword) !== undefined,
    decorators: decoratorsOf(source, lowering),
    receiver: null,
    parameters: source.parameters
      .map((parameter) => parameterOf(parameter, lowering))
      .filter(({ target }) => target.kind !== "name" || target.name !== "this"),
    returns: typeIn(source, lowering),
    body: bodyOf(source, lowering),
  });
}

function bodyOf(source: ts.FunctionLikeDeclaration, lowering: Lowering): NodeOf<"block"> {
  const { body } = source;
  if (!body) return lowering.block(signatureSpanOf(source), []);
  return body.kind === SyntaxKind.Block
    ? lowering.block(lowering.spanOf(body), (body as ts.Block).statements)
    : makeReturningBlock(lowering.lower(body));
}

/** From the bracket that follows its name. */
function signatureSpanOf({ typeParameters, parameters, end }: ts.FunctionLikeDeclaration): Span {
  return { start: (typeParameters ?? parameters).pos - 1, end };
}

function namedFunctionOf(
  source: ts.FunctionDeclaration | ts.FunctionExpression,
  span: Span,
  lowering: Lowering,
): FunctionNode {
  return { ...functionOf(source, span, lowering), name: source.name?.text ?? null };
}

function methodOf(
  source: Method | ts.ConstructorDeclaration,
  span: Span,
  lowering: Lowering,
): Node | null {
  if (!source.body && modifierOf(source, SyntaxKind.AbstractKeyword)) return null;
  const name = source.name ? nameOf(source.name) : "constructor";
  return { ...functionOf(source, span, lowering), name, form: "method" };
}

function classOf(source: ts.ClassLikeDeclaration, span: Span, lowering: Lowering): Node {
  const bases = source.heritageClauses?.find(({ token }) => token === SyntaxKind.ExtendsKeyword);
  const members = source.members.filter(({ kind }) => kind !== SyntaxKind.SemicolonClassElement);
  return makeNode("class", span, {
    name: source.name?.text ?? null,
    decorators: decoratorsOf(source, lowering),
    bases: lowering.all(bases?.types),
    members: lowering.all(members),
    supertypes: supertypesOf(source, lowering),
    fields: fieldsOf(members, lowering),
  });
}

function pairOf(
  { name, initializer }: ts.PropertyDeclaration | ts.PropertyAssignment,
  span: Span,
  lowering: Lowering,
): Node | null {
  if (!initializer) return null;
  return makeNode("pair", span, { key: keyOf(name, lowering), value: lowering.lower(initializer) });
}

function shorthandOf(source: ts.ShorthandPropertyAssignment, span: Span, lowering: Lowering): Node {
  const name = lowering.lower(source.name);
  const fallback = lowering.optional(source.objectAssignmentInitializer);
  const value = fallback ? makeAssign(span, name, fallback) : name;
  return makeNode("pair", span, { key: keyOf(source.name, lowering), value });
}
