// `use` names a class or function, and `require` and `include` a file.
import { posix } from "node:path";
import { type Lowerers, spanOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { piecesOf } from "../../../syntax/resolve.js";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { lastNameOf, stringOf } from "../../../syntax/walk.js";
import { construct } from "./expressions.js";
import { usedNamesOf, withDots } from "./file.js";
import { first } from "./lowering.js";

const MOST_FOLDERS_UP = 20;

export const INCLUDES: Lowerers = {
  include_expression: inclusion,
  include_once_expression: inclusion,
  require_expression: inclusion,
  require_once_expression: inclusion,
};

export function importsOf(declaration: SyntaxNode): Node[] {
  return usedNamesOf(declaration).map(({ written, local }) => {
    const exportedAs = written.slice(written.lastIndexOf("\\") + 1);
    const bindings = [{ local, qualifiedName: withDots(written), exportedAs }];
    return makeNode("import", spanOf(declaration), { module: written, bindings });
  });
}

/** A fixed path is an import, and any other a call. */
function inclusion(source: SyntaxNode, span: Span): Node {
  const path = first(source);
  const module = fixedPathOf(path);
  return module === null
    ? construct(source.type.replace("_expression", ""), span, [path])
    : makeNode("import", span, { module, bindings: [] });
}

/** It starts with `./` only if it is counted from the file's own folder. */
function fixedPathOf(path: Node): string | null {
  const [start = path, ...others] = piecesOf(path);
  const texts = others.map((piece) =>
    lastNameOf(piece) === "DIRECTORY_SEPARATOR" ? "/" : stringOf(piece),
  );
  if (texts.includes(null)) return null;
  const rest = texts.join("");
  const [written, levels] = [stringOf(start), levelsUpOf(start)];
  const fixed =
    written !== null
      ? posix.normalize(written + rest)
      : levels !== null && levels >= 0 && `./${posix.join("../".repeat(levels) || ".", rest)}`;
  return fixed && /\/|\.\w+$/.test(fixed) ? fixed : null;
}

/** How far above the file's folder an expression such as `dirname(__DIR__, 2)` leads. */
function levelsUpOf(node: Node): number | null {
  const name = lastNameOf(node.kind === "call" ? node.callee : node);
  if (name === "__DIR__") return 0;
  if (name === "__FILE__") return -1;
  const [path, count] = node.kind === "call" ? node.args : [];
  const inner = path ? levelsUpOf(path) : null;
  if (inner === null || (name !== "dirname" && name !== "plugin_dir_path")) return null;
  const steps = count === undefined ? 1 : count.kind === "literal" && count.value;
  return typeof steps === "number" && steps <= MOST_FOLDERS_UP ? inner + steps : null;
}
