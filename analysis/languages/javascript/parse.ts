import { parse } from "@typescript-eslint/parser";
import type { ParserOptions, TSESTree } from "@typescript-eslint/types";
import ts from "typescript";
import type { Document } from "../../../core/document.js";
import { refuseIfTooLargeToParse } from "../../../core/parse-limits.js";
import { describeError, UnreadableError } from "../../../core/errors.js";
import { code } from "../../../core/prose.js";
import { refuseIfTooDeep } from "../../depth.js";

/** TypeScript objects to `0755`, `"\033"`, `"\8"` and `09`. Scripts may hold them, and it reads them rightly. */
const OLD_OCTALS = [1121, 1487, 1488, 1489];

const SOURCE_OPTIONS: ts.CreateSourceFileOptions = {
  languageVersion: ts.ScriptTarget.Latest,
  jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  // As a module, so that `await` may stand at the top.
  setExternalModuleIndicator: (file) => Object.assign(file, { externalModuleIndicator: true }),
};

/** They name no project, so the parser opens no file. */
const OPTIONS: ParserOptions = {
  sourceType: "module",
  lib: [],
  onUnsupportedTypeScriptVersion: "ignore",
  // Code that only a compiler would refuse, such as a misplaced modifier, may still run.
  allowInvalidAST: true,
};

/** Kept from each parse, so that asking for the comments does not parse the file again. */
const commentRanges = new WeakMap<Document, TSESTree.Range[]>();

export function commentRangesOf(document: Document): TSESTree.Range[] {
  if (!commentRanges.has(document)) parseJavaScript(document);
  return commentRanges.get(document) ?? [];
}

/** JavaScript, TypeScript and JSX as ESTree. Take lines from the document, which counts them as git does. */
export function parseJavaScript(document: Document): TSESTree.Program {
  refuseIfTooLargeToParse(document);
  try {
    const tree = refuseIfTooDeep(document, () => parse(sourceFileOf(document), OPTIONS));
    commentRanges.set(
      document,
      tree.comments.map(({ range }) => range),
    );
    return tree;
  } catch (error) {
    if (error instanceof UnreadableError) throw error;
    const { index } = error as { index?: number };
    const where = index === undefined ? "" : ` at line ${document.lineAt(index)}`;
    const reason = `It does not parse${where}: ${code(describeError(error))}`;
    throw new UnreadableError(document.path, reason);
  }
}

/** Given plain text, the parser would refuse a file for its old octals. */
function sourceFileOf({ path, text }: Document): ts.SourceFile {
  // The extension picks the grammar. JavaScript files of any extension may hold markup.
  const other = /\.tsx$/i.test(path) ? "file.tsx" : "file.jsx";
  const name = /\.[cm]?ts$/i.test(path) ? "file.ts" : other;
  const file = ts.createSourceFile(name, text, SOURCE_OPTIONS, true);
  const { parseDiagnostics } = file as unknown as { parseDiagnostics: ts.Diagnostic[] };
  const faults = parseDiagnostics.filter(({ code }) => !OLD_OCTALS.includes(code));
  return Object.assign(file, { parseDiagnostics: faults });
}
