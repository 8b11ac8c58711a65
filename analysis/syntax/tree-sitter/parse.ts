import type { Node, Parser, Tree } from "web-tree-sitter";
import type { Document } from "../../../core/document.js";
import { refuseIfTooLargeToParse } from "../../../core/parse-limits.js";
import { UnreadableError } from "../../../core/errors.js";
import { type Clock, LIMITS } from "../../../core/limits.js";
import { noteTimeout } from "../../../core/timeouts.js";
import { refuseIfTooDeep } from "../../depth.js";
import { findUnparsedParts, type UnparsedPart } from "./errors.js";
import { type Grammar, parserFor } from "./grammars.js";

export type { Node as SyntaxNode } from "web-tree-sitter";

/** The parser reports about every hundred steps. Real code needs under one report in 50 characters. */
const CHARACTERS_PER_REPORT = 10;
const FREE_REPORTS = 1000;

let clock: Clock = () => 0;

/** Kept from the parse that a rule asked for, so that coverage need not parse the file again. */
const unparsedParts = new WeakMap<Document, UnparsedPart[]>();

/**
 * Steps alone do not bound these parsers: in a long run of errors or of Python comments, each step
 * goes over the whole run again. So the process lends them its clock.
 */
export function timeParsersBy(lent: Clock): void {
  clock = lent;
}

/**
 * Parses a file and hands the root to `read`. The tree lives in WebAssembly memory and is
 * freed when `read` returns, so `read` must be synchronous and return plain data. Offsets are those
 * of `document.text`. A file that parses only in part is unread, unless its grammar confines errors
 * to members. Then `read` gets the tree as the parser recovered it.
 */
export async function withSyntaxTree<Result>(
  document: Document,
  grammar: Grammar,
  read: (root: Node) => Result,
): Promise<Result> {
  refuseIfTooLargeToParse(document);
  const parser = await parserFor(grammar);
  let tree = parse(parser, document, document.text);
  if (grammar.repair && tree.rootNode.hasError) {
    tree.delete();
    tree = parse(parser, document, grammar.repair(document.text));
  }

  try {
    const parts = findUnparsedParts(tree.rootNode, grammar.members);
    if (parts[0] && (grammar.members.length === 0 || tree.rootNode.isError))
      throw new UnreadableError(document.path, describeParseError(document, parts[0]));
    unparsedParts.set(document, parts);
    return refuseIfTooDeep(document, () => read(tree.rootNode));
  } finally {
    tree.delete();
  }
}

/** The members of a file that do not parse. Throws as `withSyntaxTree` does. */
export async function unparsedPartsOf(document: Document, grammar: Grammar) {
  if (!unparsedParts.has(document)) await withSyntaxTree(document, grammar, () => null);
  return unparsedParts.get(document) ?? [];
}

/** For text that is no changed file, so that coverage never asks which of its members parse. */
export async function refuseIfPartlyParsed(document: Document, grammar: Grammar | null) {
  const [part] = grammar?.members.length ? await unparsedPartsOf(document, grammar) : [];
  if (part) throw new UnreadableError(document.path, describeParseError(document, part));
}

export function describeParseError(document: Document, { errorAt }: UnparsedPart): string {
  return `It does not parse at line ${document.lineAt(errorAt)}.`;
}

/** The parser reads `spelling`, which has the document's offsets. Nodes give the document's text. */
function parse(parser: Parser, document: Document, spelling: string): Tree {
  let reportsLeft = FREE_REPORTS + document.text.length / CHARACTERS_PER_REPORT;
  const end = clock() + LIMITS.secondsPerParse * 1000;
  let text = spelling;
  const tree = parser.parse((offset) => text.slice(offset), null, {
    progressCallback: () => --reportsLeft < 0 || clock() > end,
  });
  text = document.text;
  if (tree) return tree;
  parser.reset();
  if (reportsLeft >= 0) noteTimeout();
  const cost = reportsLeft < 0 ? "too many steps" : `over ${LIMITS.secondsPerParse} s`;
  throw new UnreadableError(document.path, `It takes ${cost} to parse.`);
}
