import type { Change } from "./change.js";
import type { FileStore } from "./file-store.js";
import { HISTORY } from "./source.js";

/**
 * Asks now for what rules will want late in the review, so that it comes along with the files.
 * A failure is kept for the rule to meet.
 */
export function readAhead({ files, head, mergeBase }: Change, store: FileStore): void {
  if (files.length === 0) return;
  // Of more files, only the rule knows which to ask about.
  const paths = files.length <= HISTORY.files ? files.map(({ path }) => path) : [];
  void Promise.allSettled([store.listTree(head), store.listHistory(mergeBase, paths)]);
}
