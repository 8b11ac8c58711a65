import { type Lowerers, partsOf, spanOf, textOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import {
  makeNode,
  makeReturningBlock,
  type Node,
  type NodeOf,
  type Span,
} from "../../../syntax/tree.js";
import { lastNameOf } from "../../../syntax/walk.js";
import { field, first, lower, optional } from "./lowering.js";
import { bodyOf } from "./statements.js";
import { typeIn, typeOf } from "./types.js";

export const DEFINITIONS: Lowerers = {
  decorator: first,
  lambda: functionOf,
  function_definition: functionOf,
  class_definition: classOf,
  decorated_definition(source, span) {
    const definition = field(source, "definition");
    if (definition.kind !== "function" && definition.kind !== "class") return definition;
    const decorated = {
      ...definition,
      ...span,
      decorators: partsOf(source).slice(0, -1).map(lower),
    };
    return decorated.kind === "class"
      ? decorated
      : { ...decorated, isSignature: isOverload(decorated) };
  },
};

/** Its fields are those in its body. `self.a: A = b` in a method is an assignment with a type. */
function classOf(source: SyntaxNode, span: Span): Node {
  const bases = partsOf(source.childForFieldName("superclasses"));
  const { body } = bodyOf(source);
  return makeNode("class", span, {
    name: textOf(source, "name"),
    decorators: [],
    bases: bases.map(lower),
    members: body.map((each) => (each.kind === "function" ? { ...each, form: "method" } : each)),
    supertypes: bases.filter(({ type }) => type !== "keyword_argument").map(typeOf),
    fields: body.flatMap((each) =>
      each.kind === "assign" && each.target.kind === "name"
        ? { name: each.target.name, type: each.type }
        : [],
    ),
  });
}

function functionOf(source: SyntaxNode, span: Span): Node {
  const isLambda = source.type === "lambda";
  return makeNode("function", span, {
    name: textOf(source, "name"),
    form: isLambda ? "expression" : "declaration",
    isAsync: source.firstChild?.type === "async",
    isSignature: false,
    decorators: [],
    receiver: null,
    parameters: partsOf(source.childForFieldName("parameters"))
      .filter(({ type }) => !type.endsWith("_separator"))
      .map(parameterOf),
    returns: typeIn(source, "return_type"),
    body: isLambda ? makeReturningBlock(field(source, "body")) : bodyOf(source),
  });
}

/** Any decorator can be named `overload`, so the body must be no more than `...`, `pass` or text. */
function isOverload({ decorators, body }: NodeOf<"function">): boolean {
  const isEmpty = (node: Node) =>
    node.kind === "literal" || (node.kind === "other" && node.children.length === 0);
  return decorators.some((each) => lastNameOf(each) === "overload") && body.body.every(isEmpty);
}

function parameterOf(source: SyntaxNode): NodeOf<"parameter"> {
  const inner = source.type.endsWith("_parameter") ? (partsOf(source)[0] ?? source) : source;
  const isRest = inner.type.endsWith("_splat_pattern");
  return makeNode("parameter", spanOf(source), {
    target: isRest ? first(inner) : lower(inner),
    type: typeIn(source),
    fallback: optional(source, "value"),
    isRest,
    decorators: [],
  });
}
