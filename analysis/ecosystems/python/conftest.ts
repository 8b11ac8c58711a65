import type { Document } from "../../../core/document.js";
import { parseProgram } from "../../languages/parse.js";
import { descendantsOf, dottedNameOf, stringOf } from "../../syntax/walk.js";
import { lineNode } from "../../config/lines.js";
import type { ConfigNode } from "../../config/node.js";

const IGNORED = "collect_ignore";

/** The test files that a `conftest.py` always tells pytest to leave out, as config. */
export async function parseConftest(document: Document): Promise<ConfigNode> {
  const program = document.text.includes(IGNORED) ? await parseProgram(document) : null;
  const paths = (program?.root.body ?? []).flatMap((statement) => {
    const name = dottedNameOf(statement.kind === "assign" ? statement.target : statement);
    return (name?.startsWith(IGNORED) ? descendantsOf(statement) : [])
      .filter((node) => stringOf(node) !== null)
      .map((node) => lineNode(stringOf(node), document.lineAt(node.start), document));
  });
  return lineNode(new Map([[IGNORED, lineNode(paths, 1, document)]]), 1, document);
}
