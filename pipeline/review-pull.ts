import { FileStore } from "../core/file-store.js";
import { loadPolicy, readPolicyFile } from "../core/policy/load.js";
import { DEFAULT_POLICY, type Policy } from "../core/policy/policy.js";
import type { ReviewResult } from "../core/result.js";
import type { GitHub, RepositoryName } from "../github/client.js";
import { readChange, unreadChange } from "../github/read/change.js";
import type { ListedFile } from "../github/read/files.js";
import { readOrganisationPolicy } from "../github/read/organisation-policy.js";
import type { PullRequest } from "../github/read/pull-request.js";
import { readLinkedTask } from "../github/read/task.js";
import { GitHubSource } from "../github/source.js";
import { declarationsOf, type Overrides, policyFileOf, statementsOf } from "./overrides.js";
import { runReview } from "./run-review.js";

export interface PullReview {
  pull: PullRequest;
  result: ReviewResult;
  listed: ListedFile[];
}

export interface PullReviewOptions extends Overrides {
  isUnattended: boolean;
}

/** Reads and reviews a pull request through the API, and writes nothing. */
export async function reviewPull(
  github: GitHub,
  pull: PullRequest,
  options: PullReviewOptions,
): Promise<PullReview> {
  const store = new FileStore(new GitHubSource(github, pull.repository));
  const [{ change, listed }, task, policy] = await Promise.all([
    readChange(github, pull),
    readLinkedTask(github, pull),
    readPolicy(github, pull, store, options),
  ]);
  const input = {
    change: { ...change, gaps: [...change.gaps, ...task.gaps] },
    store,
    policy,
    statements: [...statementsOf(options), ...task.statements],
    declarations: declarationsOf(options),
    notices: task.notices,
  };
  return { pull, listed, result: await runReview(input, options) };
}

async function readPolicy(
  github: GitHub,
  pull: PullRequest,
  store: FileStore,
  overrides: Overrides = {},
): Promise<Policy> {
  const [organisation, own] = await Promise.all([
    readOrganisationPolicy(github, pull),
    readPolicyFile(store, pull.baseTip),
  ]);
  return loadPolicy([organisation, policyFileOf(overrides) ?? own]);
}

export interface Failure {
  repository: RepositoryName;
  head: string;
  reason: string;
  /** Where it was read, its policy decides whether the failure closes the gate. */
  pull?: PullRequest;
}

/** The incomplete result for a commit that could not be reviewed at all. */
export async function failedReview(
  github: GitHub,
  { repository, head, reason, pull }: Failure,
): Promise<ReviewResult> {
  const store = new FileStore(new GitHubSource(github, repository));
  const policy: Policy = pull
    ? await readPolicy(github, pull, store)
    : { ...DEFAULT_POLICY, mode: "enforce" };
  return runReview({
    change: unreadChange(head, reason),
    store,
    policy,
    statements: [],
    declarations: [],
    notices: [],
  });
}
