import type { Change } from "./change.js";
import type { FileStore } from "./file-store.js";
import { HISTORY } from "./source.js";
import type { Task } from "./task/task.js";

/**
 * Asks now for what rules will want late in the review, so that it comes along with the files.
 * A failure is kept for the rule to meet.
 */
export function readAhead({ files, head, mergeBase }: Change, task: Task, store: FileStore): void {
  if (files.length === 0) return;
  // With more files, or a declared scope, only the rule knows whose history it will want.
  const isAllAsked = files.length <= HISTORY.files && task.declarations.length === 0;
  const paths = isAllAsked ? files.map(({ path }) => path) : [];
  void Promise.allSettled([store.listTree(head), store.listHistory(mergeBase, paths)]);
}
