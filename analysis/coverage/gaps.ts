import type { ChangedFile } from "../../core/change.js";
import { inBatches } from "../../core/collections.js";
import { isBinaryName } from "../../core/file-kinds.js";
import type { CoverageGaps, OpenFile } from "../../core/rule.js";
import { misreadingOf } from "./misreadings.js";
import { uncheckedAs } from "./unchecked.js";

const FILES_PER_BATCH = 300;

/** The changed files that the rules may have misread, and those for which there is no analysis. */
export async function findGaps(
  files: readonly ChangedFile[],
  open: OpenFile,
): Promise<CoverageGaps> {
  const gaps: CoverageGaps = { unread: [], unchecked: [] };
  for (const batch of inBatches(files, FILES_PER_BATCH)) {
    const documents = await Promise.all(
      batch.map(async (file) => (isBinaryName(file.path) ? null : open(file))),
    );
    for (const [index, file] of batch.entries()) {
      const after = documents[index] ?? null;
      const misreading = after && misreadingOf(after);
      const unchecked = uncheckedAs(file, after);
      if (misreading) gaps.unread.push({ path: file.path, reason: misreading });
      else if (unchecked) gaps.unchecked.push({ path: file.path, ...unchecked });
    }
  }
  return gaps;
}
