import { expect, test } from "@jest/globals";
import { FileStore } from "../core/file-store.js";
import { LIMITS } from "../core/limits.js";
import { loadPolicy } from "../core/policy/load.js";
import { buildTask } from "../core/task/task.js";
import { memoryChange } from "../test/support/memory-change.js";
import { capMemory } from "./memory-cap.js";
import { runReview } from "./run-review.js";

async function unreadPaths(): Promise<string[]> {
  const { change, source } = memoryChange({ after: { "a.txt": "a\n" } });
  const input = { change, store: new FileStore(source), policy: loadPolicy([]) };
  const { unread } = await runReview({ ...input, task: buildTask(change) });
  return unread.map(({ path }) => path);
}

test("a review that filled the process costs the next one no file", async () => {
  const bytes = { live: LIMITS.memory.processBytes, garbage: 0 };
  capMemory({ used: () => bytes.live + bytes.garbage, collect: () => (bytes.garbage = 0) });
  expect(await unreadPaths()).toEqual(["a.txt"]);
  Object.assign(bytes, { live: 0, garbage: bytes.live });
  expect(await unreadPaths()).toEqual([]);
});
