import type { Document } from "../../../../core/document.js";
import { partsOf } from "../../../syntax/tree-sitter/lowering.js";
import { withSyntaxTree } from "../../../syntax/tree-sitter/parse.js";
import { makeNode, type NodeOf } from "../../../syntax/tree.js";
import { grammar } from "../grammar.js";
import { DEFINITIONS } from "./definitions.js";
import { EXPRESSIONS } from "./expressions.js";
import { LOWERERS } from "./lowering.js";
import { STATEMENTS, statementsOf } from "./statements.js";

Object.assign(LOWERERS, EXPRESSIONS, STATEMENTS, DEFINITIONS);

export function lowerGo(document: Document): Promise<NodeOf<"block">> {
  return withSyntaxTree(document, grammar, (root) => {
    const clause = partsOf(root).find(({ type }) => type === "package_clause");
    const file = { body: statementsOf(root), namespace: partsOf(clause)[0]?.text };
    return makeNode("block", { start: 0, end: document.text.length }, file);
  });
}
