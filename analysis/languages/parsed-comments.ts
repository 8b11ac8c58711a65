import type { Grammar } from "../syntax/tree-sitter/grammars.js";
import type { Comments } from "./language.js";

/** Finds comments as the nodes of some types. The parser loads on first use. */
export function parsedComments(grammar: Grammar, types = ["comment"]): Comments["rangesOf"] {
  return async (document) => {
    const { withSyntaxTree } = await import("../syntax/tree-sitter/parse.js");
    return withSyntaxTree(document, grammar, (root) =>
      root.descendantsOfType(types).map(({ startIndex, endIndex }) => [startIndex, endIndex]),
    );
  };
}
