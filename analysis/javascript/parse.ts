import type { TSESTree } from "@typescript-eslint/types";
import { type Document, oncePerDocument, refuseIfTooLargeToParse } from "../../core/document.js";
import { describeError, UnreadableError } from "../../core/errors.js";
import { code } from "../../core/prose.js";
import { refuseIfTooDeep } from "../depth.js";

export function isJavaScript(path: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(path);
}

/**
 * JavaScript, TypeScript and JSX, with `range` on every node. Take lines from the document, which
 * counts them as git does. The parser is slow to load, so it is loaded on first use.
 */
export function parseJavaScript(document: Document): Promise<TSESTree.Program> {
  return parseWith(document, { comment: false });
}

/** Finding comments takes a pass over every token, so it is done only for those who ask. */
export const javaScriptComments = oncePerDocument(
  async (document) => (await parseWith(document, { comment: true })).comments ?? [],
);

async function parseWith(
  document: Document,
  { comment }: { comment: boolean },
): Promise<TSESTree.Program> {
  refuseIfTooLargeToParse(document);
  const { parse } = await import("./parser.js");
  const options = {
    filePath: parserNameOf(document),
    sourceType: "module",
    range: true,
    // It is built either way, and leaving it out costs a pass to delete it.
    loc: true,
    comment,
  } as const;
  try {
    return refuseIfTooDeep(document, () =>
      withoutOldOctals(document.text, (text) => parse(text, options)),
    );
  } catch (error) {
    throw error instanceof UnreadableError ? error : syntaxProblem(document, error);
  }
}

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
