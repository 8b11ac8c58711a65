import { FileStore } from "../core/file-store.js";
import { loadPolicy, readPolicyFile } from "../core/policy/load.js";
import type { ReviewResult } from "../core/result.js";
import { buildTask } from "../core/task/task.js";
import { type LocalRange, readLocalChange } from "../git/change.js";
import { Repository } from "../git/repository.js";
import { GitSource } from "../git/source.js";
import { type Overrides, policyFileOf, statedBy } from "./overrides.js";
import { runReview } from "./run-review.js";

export interface LocalReviewRequest extends LocalRange, Overrides {
  /** A folder in the repository, which may be bare. The default is the current folder. */
  repo?: string;
}

/** Reviews commits of a local repository. It needs no network and writes nothing. */
export async function reviewLocal(request: LocalReviewRequest = {}): Promise<ReviewResult> {
  const stated = statedBy(request);
  const repository = await Repository.open(request.repo ?? ".");
  const change = await readLocalChange(repository, request);
  const store = new FileStore(new GitSource(repository));
  const policy = loadPolicy([
    policyFileOf(request) ?? (await readPolicyFile(store, change.baseTip)),
  ]);
  return runReview({ change, store, policy, task: buildTask(change, stated) });
}
