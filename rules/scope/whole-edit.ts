import { type ChangedFile, namesOf } from "../../core/change.js";
import { UnreadableError } from "../../core/errors.js";
import type { Flag } from "../../core/finding.js";
import { diffLines } from "../../core/line-diff.js";
import { code } from "../../core/prose.js";
import type { ChangeReader } from "../../core/rule.js";

type EditPlace = Required<Pick<Flag, "path" | "line" | "side" | "content">>;

/**
 * For a flag on a file's edit as a whole: its first changed line, and the changed lines as content.
 * `path` picks the name to report for a rename.
 */
export async function wholeEditOf(
  file: ChangedFile,
  reader: ChangeReader,
  path = file.path,
): Promise<EditPlace> {
  const side = file.head?.path === path ? "head" : "base";
  const identity = [namesOf(file), file.base?.mode, file.head?.mode];
  const { before, after } = await reader.readSides(file).catch((error: unknown) => {
    // Scope is judged by name, so a file too large to read is judged all the same.
    if (error instanceof UnreadableError) return { before: null, after: null };
    throw error;
  });
  if ((!before && !after) || before?.isBinary || after?.isBinary) {
    return { path, side, line: null, content: JSON.stringify([identity, file.head?.blob]) };
  }

  const { added, removed } = diffLines(before, after);
  const lines = [removed.map((line) => before?.line(line)), added.map((line) => after?.line(line))];
  const content = JSON.stringify([identity, lines]);
  if (side === "head" && added[0] !== undefined) return { path, side, line: added[0], content };
  if (file.base?.path === path && removed[0] !== undefined)
    return { path, side: "base", line: removed[0], content };
  return { path, side, line: null, content };
}

/** The start of a sentence about one of a file's names: "Edits `a`, which". */
export function describeEdit({ status, base, head }: ChangedFile, path: string): string {
  if (status === "renamed" && base && head) {
    return `Moves ${code(base.path)} to ${code(head.path)}. The ${path === head.path ? "new" : "old"} path`;
  }
  const verb = { added: "Adds", modified: "Edits", deleted: "Deletes", renamed: "Moves" }[status];
  return `${verb} ${code(path)}, which`;
}
