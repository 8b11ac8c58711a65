import type { ScopeManager } from "@typescript-eslint/scope-manager";
import type { TSESTree } from "@typescript-eslint/types";
import { type Document, oncePerDocument, refuseIfTooLargeToParse } from "../../core/document.js";
import { describeError, UnreadableError } from "../../core/errors.js";
import { code } from "../../core/prose.js";
import { refuseIfTooDeep } from "../depth.js";

export interface JavaScriptFile {
  /** With `range` on every node. Take lines from the document, which counts them as git does. */
  program: TSESTree.Program;
  scopes: ScopeManager;
}

export function isJavaScript(path: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(path);
}

/** JavaScript, TypeScript and JSX. The parser is slow to load, so it is loaded on first use. */
export const parseJavaScript = oncePerDocument(async (document): Promise<JavaScriptFile> => {
  refuseIfTooLargeToParse(document);
  const { parseForESLint } = await import("./parser.js");
  try {
    const { ast, scopeManager } = refuseIfTooDeep(document, () =>
      withoutOldOctals(document.text, (text) =>
        parseForESLint(text, {
          filePath: parserNameOf(document),
          sourceType: "module",
          range: true,
          lib: [],
        }),
      ),
    );
    return { program: ast, scopes: scopeManager };
  } catch (error) {
    throw error instanceof UnreadableError ? error : syntaxProblem(document, error);
  }
});

/** Scripts may write `0755`, which the parser refuses. Its decimal form takes no more room. */
function withoutOldOctals<Result>(text: string, parse: (text: string) => Result): Result {
  try {
    return parse(text);
  } catch (error) {
    if (!describeError(error).startsWith("Octal literals")) throw error;
    return parse(
      text.replace(/(?<=[(,=:&|] ?)0[0-7]+(?=\s?[),;&|}\n])/g, (octal) =>
        String(parseInt(octal, 8)).padEnd(octal.length),
      ),
    );
  }
}

/** The parser picks its grammar by extension, and need not be told the real path. */
function parserNameOf({ path }: Document): string {
  if (/\.[cm]?ts$/i.test(path)) return "file.ts";
  return /\.tsx$/i.test(path) ? "file.tsx" : "file.jsx";
}

function syntaxProblem(document: Document, error: unknown): UnreadableError {
  const { index } = error as { index?: number };
  const where = index === undefined ? "" : ` at line ${document.lineAt(index)}`;
  return new UnreadableError(
    document.path,
    `It does not parse${where}: ${code(describeError(error))}`,
  );
}
