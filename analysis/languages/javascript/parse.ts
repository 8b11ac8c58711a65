import type ts from "typescript";
import { type Document, refuseIfTooLargeToParse } from "../../../core/document.js";
import { describeError, UnreadableError } from "../../../core/errors.js";
import { code } from "../../../core/prose.js";
import { refuseIfTooDeep } from "../../depth.js";
import { createSourceFile, JSDocParsingMode, ScriptTarget } from "./parser.js";

/** TypeScript objects to `0755`, `"\033"`, `"\8"` and `09`. Scripts may hold them, and it reads them rightly. */
const OLD_OCTALS = [1121, 1487, 1488, 1489];

/** TypeScript's public way to these needs a whole program. */
interface ParsedFile extends ts.SourceFile {
  parseDiagnostics: ts.DiagnosticWithLocation[];
}

const OPTIONS: ts.CreateSourceFileOptions = {
  languageVersion: ScriptTarget.Latest,
  jsDocParsingMode: JSDocParsingMode.ParseNone,
  // As a module, so that `await` may stand at the top.
  setExternalModuleIndicator: (file) => Object.assign(file, { externalModuleIndicator: true }),
};

/** JavaScript, TypeScript and JSX. Take lines from the document, which counts them as git does. */
export function parseJavaScript(document: Document): ts.SourceFile {
  refuseIfTooLargeToParse(document);
  const file = parse(document);
  const fault = file.parseDiagnostics.find(({ code }) => !OLD_OCTALS.includes(code));
  if (!fault) return file;
  const { start, messageText } = fault;
  const message = typeof messageText === "string" ? messageText : messageText.messageText;
  throw new UnreadableError(
    document.path,
    `It does not parse at line ${document.lineAt(start)}: ${code(message)}`,
  );
}

function parse(document: Document): ParsedFile {
  try {
    return refuseIfTooDeep(
      document,
      () => createSourceFile(parserNameOf(document), document.text, OPTIONS) as ParsedFile,
    );
  } catch (error) {
    if (error instanceof UnreadableError) throw error;
    throw new UnreadableError(document.path, `It does not parse: ${code(describeError(error))}`);
  }
}

/** The parser picks its grammar by extension, and need not be told the real path. */
function parserNameOf({ path }: Document): string {
  if (/\.[cm]?ts$/i.test(path)) return "file.ts";
  return /\.tsx$/i.test(path) ? "file.tsx" : "file.jsx";
}
