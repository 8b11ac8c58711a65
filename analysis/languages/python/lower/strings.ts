import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { spanOf, unescape } from "../../../syntax/tree-sitter/lowering.js";
import { first } from "./lowering.js";

/** Strings that stand side by side are one. */
export function lowerStrings(strings: SyntaxNode[], span: Span): Node {
  return joined(strings.flatMap(piecesOf), span);
}

function piecesOf(string: SyntaxNode): Node[] {
  const [opening, ...pieces] = string.namedChildren;
  const isRaw = /r/i.test(opening?.text ?? "");
  return pieces.flatMap((piece) => {
    if (piece.type === "interpolation") return first(piece);
    if (piece.type !== "string_content") return [];
    return makeNode("literal", spanOf(piece), { value: isRaw ? piece.text : unescape(piece.text) });
  });
}

function joined(pieces: Node[], span: Span): Node {
  return pieces.every((piece) => piece.kind === "literal")
    ? makeNode("literal", span, { value: pieces.map(({ value }) => value).join("") })
    : makeNode("template", span, { parts: pieces });
}
