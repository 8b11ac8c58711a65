import type ts from "typescript";
import { SyntaxKind } from "../parser.js";
import { makeNode, type Node } from "../../../syntax/tree.js";
import type { Lowering } from "./index.js";

export interface WithModifiers extends ts.Node {
  modifiers?: readonly ts.ModifierLike[];
}

export function modifierOf({ modifiers }: WithModifiers, kind: ts.SyntaxKind): ts.Node | undefined {
  return modifiers?.find((modifier) => modifier.kind === kind);
}

export function decoratorsOf({ modifiers }: WithModifiers, lowering: Lowering): Node[] {
  return lowering.all(modifiers?.filter(({ kind }) => kind === SyntaxKind.Decorator));
}

/** A private name is given without its `#`. Empty for a key that is worked out. */
export function nameOf(source: ts.PropertyName | ts.Expression): string {
  if (source.kind === SyntaxKind.ComputedPropertyName)
    return nameOf((source as ts.ComputedPropertyName).expression);
  const { text = "" } = source as { text?: string };
  return source.kind === SyntaxKind.PrivateIdentifier ? text.slice("#".length) : text;
}

export function keyOf(name: ts.PropertyName, lowering: Lowering): Node {
  return name.kind === SyntaxKind.ComputedPropertyName
    ? lowering.lower(name.expression)
    : makeNode("literal", lowering.spanOf(name), { value: nameOf(name) });
}

/** Where the token after `source` starts. */
export function startAfter(source: ts.Node, { file }: Lowering): number {
  const gap = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;
  gap.lastIndex = source.end;
  gap.test(file.text);
  return gap.lastIndex;
}
