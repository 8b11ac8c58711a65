// Bundler's files are Ruby. They are parsed as any other file of code, and never run.
import type { Document } from "../../../core/document.js";
import { oncePerDocument } from "../../../core/once-per-document.js";
import { outlineOf } from "../../code/security/text.js";
import { parseProgramAs } from "../../languages/parse.js";
import { ruby } from "../../languages/ruby/index.js";
import type { Program } from "../../syntax/program.js";
import { refuseIfPartlyParsed } from "../../syntax/tree-sitter/parse.js";
import type { Call, Node } from "../../syntax/tree.js";
import { lastNameOf } from "../../syntax/walk.js";

/** One that parses only in part is unread, since the rest may name any gem. */
export const parseScript = oncePerDocument(async (document: Document) => {
  const program = await parseProgramAs(document, ruby);
  await refuseIfPartlyParsed(document, ruby.grammar);
  return program;
});

export const nameOf = ({ callee }: Call) => lastNameOf(callee) ?? "";

/** The fixed text of a value, with `…` for what is computed. */
export function textIn(program: Program, node: Node): string {
  return outlineOf(program, node).replaceAll("\0", "…");
}
