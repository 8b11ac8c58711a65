/**
 * PHP, in the shared tree. What has no node of its own takes the nearest form that has:
 *
 *     $a->b, A::b, self::b    members. `$this`, `self` and `static` are `this`, and `parent` is `super`
 *     $_GET                   the member `_GET` of `$GLOBALS`
 *     $a . $b                 `+`, which joins text in the tree. Addition is `plus`
 *     echo $a, <?= $a ?>      a call of `echo`. So are `exit`, `include`, backticks and `(int)`
 *     \App\User               a name with dots, `App.User`
 */
import type { Document } from "../../../../core/document.js";
import { withSyntaxTree } from "../../../syntax/tree-sitter/parse.js";
import { makeNode, type NodeOf } from "../../../syntax/tree.js";
import { grammar } from "../grammar.js";
import { DEFINITIONS } from "./definitions.js";
import { EXPRESSIONS } from "./expressions.js";
import { fileOf } from "./file.js";
import { INCLUDES } from "./imports.js";
import { LOWERERS } from "./lowering.js";
import { NAMES } from "./names.js";
import { STATEMENTS, statementsOf } from "./statements.js";
import { STRINGS } from "./strings.js";

Object.assign(LOWERERS, NAMES, STRINGS, EXPRESSIONS, STATEMENTS, DEFINITIONS, INCLUDES);

export function lowerPhp(document: Document): Promise<NodeOf<"block">> {
  return withSyntaxTree(document, grammar, (root) => {
    const { namespace } = fileOf(root);
    const span = { start: 0, end: document.text.length };
    return makeNode("block", span, { body: statementsOf(root), ...(namespace && { namespace }) });
  });
}
