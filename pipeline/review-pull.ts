import { unique } from "../core/collections.js";
import { FileStore, type Kept } from "../core/file-store.js";
import { loadPolicy, type PolicyFile } from "../core/policy/load.js";
import { DEFAULT_POLICY, type Policy } from "../core/policy/policy.js";
import type { ReviewResult } from "../core/result.js";
import { buildTask } from "../core/task/task.js";
import type { Decision } from "../core/triage/decision.js";
import { pinAgent, type Pins } from "../core/triage/pins.js";
import type { GitHub, RepositoryName } from "../github/client.js";
import { readChange, unreadChange } from "../github/read/change.js";
import type { ListedFile } from "../github/read/files.js";
import { type PullRequest, readPullRequest } from "../github/read/pull-request.js";
import { recordStoresOf } from "../github/read/records.js";
import { readBaseSettings, readOrganisationSettings } from "../github/read/settings.js";
import { readLinkedTask } from "../github/read/task.js";
import { GitHubSource } from "../github/source.js";
import { withCountedApprovals } from "./approvals.js";
import { type Overrides, policyFileOf, statedBy } from "./overrides.js";
import { settleTask } from "./pinned-task.js";
import { runReview } from "./run-review.js";

export interface PullReview {
  pull: PullRequest;
  result: ReviewResult;
  listed: ListedFile[];
  /** To be remembered for the next review. */
  pins: Pins;
  /** Incomplete or not searched, because of a failure of GitHub's that a later review might not meet. */
  isProvisional?: boolean;
}

/** What an entry point remembers of a pull request. */
export interface Memory {
  decisions: readonly Decision[];
  /** Null before the first review. */
  pins: Pins | null;
}

export interface PullReviewOptions extends Overrides {
  isUnattended: boolean;
  takesFootprint?: boolean;
  memory?: Memory;
  /** What earlier reviews of this repository have read and learnt. */
  kept?: Kept;
}

/** Reads and reviews a pull request through the API, and writes nothing. */
export async function reviewPull(
  github: GitHub,
  pull: PullRequest,
  options: PullReviewOptions,
): Promise<PullReview> {
  const { kept } = options;
  const store = new FileStore(
    new GitHubSource(github, pull.repository, { kept: kept?.data }),
    kept,
  );
  const { statements, declarations } = statedBy(options);
  const [{ change, listed }, linked, { policy, ruleFiles }] = await Promise.all([
    readChange(github, pull),
    readLinkedTask(github, pull),
    readSettings(github, pull, store, options),
  ]);

  const { decisions, pins = null } = options.memory ?? {};
  const current = buildTask(change, {
    ...linked,
    statements: [...statements, ...linked.statements],
    declarations,
  });
  const { task, pin } = await settleTask(github, pull, current, pins?.task ?? null);
  const pinnedAgent = pins?.agent ?? null;
  const recordStores = recordStoresOf(github, pull);
  const result = await runReview(
    { change, store, recordStores, policy, ruleFiles, task, pinnedAgent, decisions },
    options,
  );
  const requesters = requestersOf(result, pins);
  const { known } = policy.agents;
  return {
    pull,
    listed,
    result: await withCountedApprovals(github, pull, result, { requesters, known }),
    pins: {
      task: pin,
      agent: pinAgent(result.provenance, pull.head, pinnedAgent),
      ...(requesters.length > 0 && { requesters }),
      ...(known.length > 0 && { knownAgents: known }),
      ...(pins?.record && { record: pins.record }),
    },
  };
}

/** Editing one's name out of the description does not undo having asked for the work. */
function requestersOf({ provenance }: ReviewResult, pins: Pins | null): string[] {
  const named = [pins?.agent?.requestedBy, provenance.requestedBy].flatMap((one) => one ?? []);
  return unique([...(pins?.requesters ?? []), ...named]);
}

/** The organisation's settings lie under the repository's, and its rules keep their ids. */
async function readSettings(
  github: GitHub,
  pull: PullRequest,
  store: FileStore,
  overrides: Overrides = {},
): Promise<{ policy: Policy; ruleFiles: PolicyFile[] }> {
  const [organisation, own] = await Promise.all([
    readOrganisationSettings(github, pull),
    readBaseSettings(pull, store),
  ]);
  return {
    policy: loadPolicy([organisation.policy, policyFileOf(overrides) ?? own.policy]),
    ruleFiles: [...organisation.ruleFiles, ...own.ruleFiles],
  };
}

interface Failure {
  repository: RepositoryName;
  head: string;
  reason: string;
  /** Where it was read, its policy decides whether the failure closes the gate. */
  pull: PullRequest | null;
}

/** For a failure, since reading the pull request may be the very thing that fails. */
export async function readPullIfPossible(
  github: GitHub,
  repository: RepositoryName,
  number: number | null,
): Promise<PullRequest | null> {
  if (number === null) return null;
  return readPullRequest(github, { repository, number }).catch(() => null);
}

/** The incomplete result for a commit that could not be reviewed at all. */
export async function failedReview(
  github: GitHub,
  { repository, head, reason, pull }: Failure,
): Promise<ReviewResult> {
  const store = new FileStore(new GitHubSource(github, repository));
  const change = unreadChange(head, reason);
  const under = (policy: Policy) => runReview({ change, store, policy, task: buildTask(change) });
  // Without its own policy the check fails, which is safe under any policy.
  const strictly = () => under({ ...DEFAULT_POLICY, mode: "enforce" });
  if (!pull) return strictly();
  return readSettings(github, pull, store)
    .then(({ policy }) => under(policy))
    .catch(strictly);
}
