import { AST_NODE_TYPES as Type, type TSESTree } from "@typescript-eslint/types";
import type { Span } from "../../../syntax/tree.js";

export function spanOf({ range: [start, end] }: TSESTree.Node): Span {
  return { start, end };
}

/** Of a key or an imported name. A private name has no `#`. Empty for any other expression. */
export function nameOf(source: TSESTree.Node): string {
  if (source.type === Type.Literal) return String(source.value);
  const isName = source.type === Type.Identifier || source.type === Type.PrivateIdentifier;
  return isName ? source.name : "";
}
