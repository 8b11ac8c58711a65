import type { ChangedFile } from "../core/change.js";
import type { FileEdit, RuleContext } from "../core/rule.js";

/**
 * Reads files in one round and analyses them one at a time, for a rule that has to compare them
 * with each other. A file that fails is listed as unread and left out.
 */
export async function analyseEdits<Result>(
  context: RuleContext,
  files: readonly ChangedFile[],
  analyse: (edit: FileEdit) => Result | Promise<Result>,
): Promise<Result[]> {
  const reads = files.map((file) => ({ file, sides: context.readSides(file) }));
  await Promise.allSettled(reads.map(({ sides }) => sides));
  const results: Result[] = [];
  // Taken off the list as they go, so that each file's syntax trees can be freed.
  reads.reverse();
  for (let read = reads.pop(); read; read = reads.pop()) {
    const { file, sides } = read;
    await context.attempt(file.path, async () => {
      results.push(await analyse({ file, ...(await sides) }));
      return [];
    });
  }
  return results;
}
