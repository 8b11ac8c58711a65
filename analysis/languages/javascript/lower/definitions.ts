import { AST_NODE_TYPES as Type, type TSESTree } from "@typescript-eslint/types";
import {
  type FunctionNode,
  makeNode,
  makeReturningBlock,
  type Node,
  type NodeOf,
  type Span,
} from "../../../syntax/tree.js";
import type { Lowerers, Lowering } from "./index.js";
import { nameOf, spanOf } from "./source.js";
import { fieldsOf, namedTypeOf, typeIn } from "./types.js";

export const DEFINITIONS: Lowerers = {
  FunctionDeclaration: functionOf,
  FunctionExpression: functionOf,
  ArrowFunctionExpression: functionOf,
  MethodDefinition: methodOf,
  TSAbstractMethodDefinition: (source, span, lowering) =>
    source.value.body && methodOf(source, span, lowering),
  ClassDeclaration: classOf,
  ClassExpression: classOf,
  Property: pairOf,
  PropertyDefinition: pairOf,
  AccessorProperty: pairOf,
};

function functionOf(source: TSESTree.FunctionLike, span: Span, lowering: Lowering): FunctionNode {
  return makeNode("function", span, {
    name: source.id?.name ?? null,
    form: source.type === Type.FunctionDeclaration ? "declaration" : "expression",
    isAsync: source.async,
    isSignature: !source.body,
    decorators: [],
    receiver: null,
    parameters: source.params
      .map((parameter) => parameterOf(parameter, lowering))
      .filter(({ target }) => target.kind !== "name" || target.name !== "this"),
    returns: typeIn(source.returnType, lowering),
    body: bodyOf(source, lowering),
  });
}

function methodOf(
  source: TSESTree.MethodDefinition | TSESTree.TSAbstractMethodDefinition,
  span: Span,
  lowering: Lowering,
): Node {
  const decorators = lowering.all(source.decorators);
  const name = nameOf(source.key);
  return { ...functionOf(source.value, span, lowering), name, form: "method", decorators };
}

function bodyOf(source: TSESTree.FunctionLike, lowering: Lowering): NodeOf<"block"> {
  const { body } = source;
  if (!body) return lowering.block(spanOf(source), []);
  return body.type === Type.BlockStatement
    ? lowering.block(spanOf(body), body.body)
    : makeReturningBlock(lowering.lower(body));
}

function parameterOf(whole: TSESTree.Parameter, lowering: Lowering): NodeOf<"parameter"> {
  const source = whole.type === Type.TSParameterProperty ? whole.parameter : whole;
  const target = source.type === Type.AssignmentPattern ? source.left : source;
  return makeNode("parameter", spanOf(whole), {
    target: lowering.lower(target.type === Type.RestElement ? target.argument : target),
    type: typeIn(target.typeAnnotation, lowering),
    fallback: source.type === Type.AssignmentPattern ? lowering.lower(source.right) : null,
    isRest: source.type === Type.RestElement,
    decorators: lowering.all(whole.decorators),
  });
}

function classOf(
  source: TSESTree.ClassDeclaration | TSESTree.ClassExpression,
  span: Span,
  lowering: Lowering,
): Node {
  const bases = source.superClass ? [source.superClass] : [];
  return makeNode("class", span, {
    name: source.id?.name ?? null,
    decorators: lowering.all(source.decorators),
    bases: lowering.all(bases),
    members: lowering.all(source.body.body),
    supertypes: [
      ...bases.map((base) => namedTypeOf(base, source.superTypeArguments, lowering)),
      ...source.implements.map((each) =>
        namedTypeOf(each.expression, each.typeArguments, lowering),
      ),
    ],
    fields: fieldsOf(source.body.body, lowering),
  });
}

function pairOf(
  {
    key,
    computed,
    value,
  }: TSESTree.Property | TSESTree.PropertyDefinition | TSESTree.AccessorProperty,
  span: Span,
  lowering: Lowering,
): Node | null {
  if (!value) return null;
  return makeNode("pair", span, {
    key: computed ? lowering.lower(key) : makeNode("literal", spanOf(key), { value: nameOf(key) }),
    value: lowering.lower(value),
  });
}
