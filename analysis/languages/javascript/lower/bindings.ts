// What gives names their values: declarations, parameters and the patterns in them.
import type ts from "typescript";
import { NodeFlags, SyntaxKind } from "../parser.js";
import { makeAssign, makeNode, type Node, type NodeOf, type Span } from "../../../syntax/tree.js";
import type { Lowerers, Lowering } from "./index.js";
import { decoratorsOf, keyOf, startAfter } from "./source.js";
import { typeIn } from "./types.js";

export const BINDINGS: Lowerers = {
  [SyntaxKind.VariableStatement]: ({ declarationList }: ts.VariableStatement, span, lowering) =>
    asOneNode(declarationList, span, lowering),
  [SyntaxKind.VariableDeclarationList]: asOneNode,
  [SyntaxKind.ArrayBindingPattern]: ({ elements }: ts.ArrayBindingPattern, span, lowering) =>
    makeNode("list", span, { items: lowering.all(elements) }),
  [SyntaxKind.ObjectBindingPattern]: recordOf,
  [SyntaxKind.BindingElement]: (source: ts.BindingElement, _, lowering) =>
    elementOf(source, lowering),
};

export function declarationsOf(
  { declarations, flags }: ts.VariableDeclarationList,
  whole: Span,
  lowering: Lowering,
): Node[] {
  return declarations.map((each) =>
    makeAssign(
      declarations.length === 1 ? whole : lowering.spanOf(each),
      targetOf(each, lowering),
      lowering.optional(each.initializer),
      { declares: keywordOf(flags), type: typeIn(each, lowering) },
    ),
  );
}

/** A name or a pattern, which reaches to the end of its type. */
export function targetOf(
  source: ts.VariableDeclaration | ts.ParameterDeclaration,
  lowering: Lowering,
): Node {
  const { name, type, questionToken } = source as ts.ParameterDeclaration;
  const { end } = type ?? questionToken ?? name;
  return lowering.lower(name, { start: lowering.spanOf(name).start, end });
}

export function parameterOf(
  source: ts.ParameterDeclaration,
  lowering: Lowering,
): NodeOf<"parameter"> {
  const isRest = source.dotDotDotToken !== undefined;
  const last = source.modifiers?.at(-1);
  const span = lowering.spanOf(source);
  const start = last?.kind === SyntaxKind.Decorator ? startAfter(last, lowering) : span.start;
  return makeNode(
    "parameter",
    { ...span, start },
    {
      target: isRest ? lowering.lower(source.name) : targetOf(source, lowering),
      type: typeIn(source, lowering),
      fallback: lowering.optional(source.initializer),
      isRest,
      decorators: decoratorsOf(source, lowering),
    },
  );
}

/** `using` declares as `const` does. */
function keywordOf(flags: ts.NodeFlags): "const" | "let" | "var" {
  if (flags & NodeFlags.Let) return "let";
  return flags & NodeFlags.Constant ? "const" : "var";
}

function asOneNode(list: ts.VariableDeclarationList, span: Span, lowering: Lowering): Node | null {
  const children = declarationsOf(list, span, lowering);
  return children.length > 1
    ? makeNode("other", span, { type: "declarations", children })
    : (children[0] ?? null);
}

function recordOf({ elements }: ts.ObjectBindingPattern, span: Span, lowering: Lowering): Node {
  const entries = elements.map((element) => {
    const value = elementOf(element, lowering);
    if (element.dotDotDotToken) return value;
    const key = keyOf(element.propertyName ?? (element.name as ts.Identifier), lowering);
    return makeNode("pair", lowering.spanOf(element), { key, value });
  });
  return makeNode("record", span, { type: null, entries });
}

function elementOf(source: ts.BindingElement, lowering: Lowering): Node {
  const target = lowering.lower(source.name);
  if (source.dotDotDotToken) return makeNode("spread", lowering.spanOf(source), { value: target });
  if (!source.initializer) return target;
  const span = { start: target.start, end: source.end };
  return makeAssign(span, target, lowering.lower(source.initializer));
}
