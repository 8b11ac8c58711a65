import type { Parser } from "web-tree-sitter";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import type { Span } from "../../../syntax/tree.js";

/** Each level of macros inside macros parses its text once more, so the total has a limit. */
const PARSES_OF_FILE = 8;
const FREE_CHARACTERS = 100_000;
/** The parser reports about every hundred steps. */
const CHARACTERS_PER_REPORT = 10;
const FREE_REPORTS = 10;

/** Parses a macro's arguments, which the grammar leaves as tokens, as code. */
export class Fragments {
  #parsedCharacters = 0;

  constructor(
    private readonly parser: Parser,
    readonly text: string,
  ) {}

  /**
   * Reads a part of the file between two brackets, which take the places of the characters on either
   * side of it. Nodes have the file's offsets. Null if it does not parse.
   */
  read<Result>(
    { start, end }: Span,
    brackets: "[]" | "{}",
    lower: (bracketed: SyntaxNode) => Result,
  ): Result | null {
    const [open = "", close = ""] = brackets;
    const spelling = `${open}${this.text.slice(start, end)}${close};`;
    const startIndex = start - 1;
    const startPosition = { row: 0, column: 0 };
    const endPosition = { row: spelling.length, column: 0 };
    let reportsLeft = FREE_REPORTS + spelling.length / CHARACTERS_PER_REPORT;
    const tree = this.parser.parse((offset) => spelling.slice(offset - startIndex), null, {
      includedRanges: [{ startIndex, endIndex: end + 2, startPosition, endPosition }],
      progressCallback: ({ hasError }) => hasError || --reportsLeft < 0,
    });
    if (!tree) this.parser.reset();

    try {
      const bracketed = tree?.rootNode.hasError ? null : tree?.rootNode.firstChild?.firstChild;
      if (!bracketed) return null;
      this.#parsedCharacters += spelling.length;
      // As when the stack runs out, the file is then unread for its depth.
      if (this.#parsedCharacters > FREE_CHARACTERS + PARSES_OF_FILE * this.text.length)
        throw new RangeError("Macros are nested too deeply.");
      return lower(bracketed);
    } finally {
      tree?.delete();
    }
  }
}
