// The arguments of attributes, and of macros that take more than expressions. The grammar leaves
// them as tokens, as in `info!(user = %name, "done")` and `json!({ "id": user.id })`.
import { partsOf, spanOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { makeAttribute } from "../attributes.js";
import { expressionsIn } from "./expressions.js";
import type { Lowering } from "./lowering.js";
import { segmentsOf } from "./paths.js";

type Piece = [SyntaxNode, ...SyntaxNode[]];

export function attributeOf(rust: Lowering, item: SyntaxNode): Node {
  const [source = item] = partsOf(item);
  const path = segmentsOf(partsOf(source)[0]).map(({ name }) => name);
  const list = source.childForFieldName("arguments");
  const value = rust.optional(source, "value");
  const args = list ? argumentsIn(rust, list, false) : value && [value];
  return makeAttribute(spanOf(item), path, args);
}

/** What stands between the commas. With `isCode`, each is an expression if it parses as one. */
export function argumentsIn(rust: Lowering, tree: SyntaxNode, isCode: boolean): Node[] {
  return piecesOf(tree).map((piece) => argumentOf(rust, piece, isCode));
}

function piecesOf(tree: SyntaxNode): Piece[] {
  const pieces: SyntaxNode[][] = [[]];
  for (const token of tree.children.slice(1, -1)) {
    if (token.type === ",") pieces.push([]);
    else if (!token.isExtra) pieces.at(-1)?.push(token);
  }
  return pieces.filter(isPiece);
}

function isPiece(tokens: SyntaxNode[]): tokens is Piece {
  return tokens.length > 0;
}

function spanOfPiece(piece: Piece): Span {
  return { start: piece[0].startIndex, end: (piece.at(-1) ?? piece[0]).endIndex };
}

function argumentOf(rust: Lowering, piece: Piece, isCode: boolean): Node {
  const [key, sign, ...rest] = piece;
  if (!isPiece(rest) || (sign?.type !== "=" && sign?.type !== ":"))
    return valueOf(rust, piece, isCode);
  const span = spanOfPiece(piece);
  const value = valueOf(rust, rest, isCode);
  return key.type === "string_literal"
    ? makeNode("pair", span, { key: rust.lower(key), value })
    : makeNode("keyword", span, { name: key.text, value });
}

function valueOf(rust: Lowering, piece: Piece, isCode: boolean): Node {
  const [first, ...rest] = piece;
  const span = spanOfPiece(piece);
  // `%value` and `?value` choose how a log line prints it.
  if (isCode && /^[%?]$/.test(first.type) && isPiece(rest)) return valueOf(rust, rest, isCode);
  if (rest.length === 0 && first.type.endsWith("_literal")) return rust.lower(first);
  if (rest.length === 0 && first.type === "token_tree") {
    const items = argumentsIn(rust, first, isCode);
    return first.firstChild?.type === "{"
      ? makeNode("record", span, { type: null, entries: items })
      : makeNode("list", span, { items });
  }
  const parsed = isCode && rust.fragments.read(span, "[]", (list) => expressionsIn(rust, list)[0]);
  if (parsed) return parsed;
  const children = piece
    .filter(({ isNamed }) => isNamed)
    .map((token) =>
      token.type === "token_tree" ? valueOf(rust, [token], isCode) : rust.lower(token),
    );
  return makeNode("other", span, { type: "tokens", children });
}
