import type { TSESTree } from "@typescript-eslint/types";
import type { Span } from "../../tree.js";

/** The parser's nodes with plain strings as their types, so that its enum need not be loaded. */
export type WithPlainType<Source> = Source extends { type: infer Type extends string }
  ? Omit<Source, "type"> & { type: `${Type}` }
  : never;
export type Source = WithPlainType<TSESTree.Node>;
export type SourceOf<Type extends Source["type"]> = Extract<Source, { type: Type }>;
export type SourceFunction = SourceOf<
  | "FunctionDeclaration"
  | "FunctionExpression"
  | "ArrowFunctionExpression"
  | "TSEmptyBodyFunctionExpression"
>;

/** `node:fs` and `fs` are one module. */
export function moduleNameOf(specifier: string): string {
  return specifier.replace(/^(node|npm):/, "");
}

export function spanOf({ range }: { range: [number, number] }): Span {
  return { start: range[0], end: range[1] };
}

export function nameOf(source: Source): string {
  if (source.type === "Literal") return String(source.value);
  if (source.type === "JSXMemberExpression")
    return `${nameOf(source.object)}.${source.property.name}`;
  if (source.type === "JSXNamespacedName") return `${source.namespace.name}:${source.name.name}`;
  return "name" in source && typeof source.name === "string" ? source.name : "";
}
