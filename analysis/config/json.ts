import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { refuseIfTooManyValues } from "../../core/parse-limits.js";
import { UnreadableError } from "../../core/errors.js";
import { refuseIfTooDeep } from "../depth.js";
import { ConfigNode, type Scalar } from "./node.js";

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** JSON as people write it, with comments and trailing commas. Of two equal keys the last counts. */
export const parseJson = oncePerDocument((document): ConfigNode => {
  refuseIfTooManyValues(document);
  const errors: ParseError[] = [];
  const root = refuseIfTooDeep(document, () => parseTree(document.text, errors, OPTIONS));
  const [error] = errors;
  if (error) {
    const problem = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new UnreadableError(
      document.path,
      `It is not valid JSON: ${problem} at line ${document.lineAt(error.offset)}.`,
    );
  }
  if (!root) return new ConfigNode(null, { start: 0, end: 0, line: 1 });
  return refuseIfTooDeep(document, () => convert(root, root, document));
});

function convert(node: Node, key: Node, document: Document): ConfigNode {
  const span = {
    start: node.offset,
    end: node.offset + node.length,
    line: document.lineAt(key.offset),
  };
  const children = node.children ?? [];
  if (node.type === "array") {
    return new ConfigNode(
      children.map((item) => convert(item, item, document)),
      span,
    );
  }
  if (node.type !== "object") return new ConfigNode(node.value as Scalar, span);

  const entries = new Map<string, ConfigNode>();
  for (const property of children) {
    const [name, value] = property.children ?? [];
    if (name && value) entries.set(String(name.value), convert(value, name, document));
  }
  return new ConfigNode(entries, span);
}
