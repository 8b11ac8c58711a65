import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { refuseIfTooLargeToParse } from "../../core/parse-limits.js";
import { parseProgram } from "../languages/parse.js";
import { meaningOfCode, readCalls } from "./calls.js";
import { isSqlFile } from "./files.js";
import type { Operation } from "./operations.js";
import { meaningOfSql, readSql } from "./sql/index.js";

/** The comment with which goose, dbmate or sql-migrate starts the half of a file that undoes the rest. */
const ROLLBACK_HALF = /^-- *(?:\+goose down|migrate:down|\+migrate down)\b/im;

/** What a migration or other SQL file does when it is applied. Empty for a language that is not read. */
export const readOperations = oncePerDocument(async (document): Promise<Operation[]> => {
  if (!isSqlFile(document.path)) {
    const program = await parseProgram(document);
    return program ? readCalls(program) : [];
  }
  if (isTooLarge(document)) return [{ kind: "unknown", table: "", line: 1 }];
  return readSql(forwardHalfOf(document), document.path, (offset) => document.lineAt(offset));
});

/** The same text for two versions of a migration that do the same when they are applied. */
export async function meaningOf(document: Document): Promise<string> {
  if (isSqlFile(document.path) && !isTooLarge(document))
    return meaningOfSql(forwardHalfOf(document), document.path);
  const program = await parseProgram(document);
  return program ? meaningOfCode(program) : document.text.replace(/\s+/g, "");
}

function forwardHalfOf({ text }: Document): string {
  return text.split(ROLLBACK_HALF, 1)[0] ?? "";
}

/** A dump of data is no reason to call the review incomplete. */
function isTooLarge(document: Document): boolean {
  try {
    refuseIfTooLargeToParse(document);
    return false;
  } catch {
    return true;
  }
}
