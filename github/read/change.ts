import { type Account, type Change, emptyChange } from "../../core/change.js";
import { withinMessageLimits } from "../../core/commit-messages.js";
import { describeError } from "../../core/errors.js";
import { agentOfAccount } from "../../core/provenance/identities.js";
import { WHOLE_CHANGE } from "../../core/result.js";
import { accountOfUser } from "../accounts.js";
import type { GitHub } from "../client.js";
import { readCommits, readComparison } from "./commits.js";
import { type ListedFile, listFiles, resolveFiles } from "./files.js";
import type { PullRequest } from "./pull-request.js";

export interface PullChange {
  change: Change;
  listed: ListedFile[];
}

/** What GitHub fails to give becomes a gap in the change, never an empty change that passes. */
export async function readChange(github: GitHub, pull: PullRequest): Promise<PullChange> {
  const { baseTip, head, branch, title, description, opener } = pull;
  const known = { baseTip, head, branch, title, description, opener };
  try {
    const [{ mergeBase, commitCount }, listed, pushers] = await Promise.all([
      readComparison(github, pull),
      listFiles(github, pull),
      readPushers(github, pull),
    ]);
    const [wholeCommits, { files, gaps }] = await Promise.all([
      readCommits(github, pull, commitCount),
      resolveFiles(github, pull, mergeBase, listed),
    ]);
    const { commits, gaps: cutMessages } = withinMessageLimits(wholeCommits);
    gaps.push(...cutMessages);
    if (commits.length < commitCount) {
      const reason = `Only ${commits.length} of ${commitCount} commits were read. Split the change.`;
      gaps.push({ path: WHOLE_CHANGE, reason });
    }
    return { change: { ...known, mergeBase, files, commits, pushers, gaps }, listed };
  } catch (error) {
    return {
      change: {
        ...unreadChange(head, `GitHub did not give the change: ${describeError(error)}`),
        ...known,
      },
      listed: [],
    };
  }
}

/** A change of which nothing but the head is known. */
export function unreadChange(head: string, reason: string): Change {
  return { ...emptyChange(head, head), gaps: [{ path: WHOLE_CHANGE, reason }] };
}

/** The accounts that pushed to the branch since it was made. */
async function readPushers(
  github: GitHub,
  { opener, headRepository, branch }: PullRequest,
): Promise<Account[]> {
  if (!headRepository || (opener && agentOfAccount(opener))) return [];
  try {
    const { data } = await github.api.rest.repos.listActivities({
      ...headRepository,
      ref: `refs/heads/${branch}`,
      per_page: 100,
    });
    const creation = data.findIndex(({ activity_type }) => activity_type === "branch_creation");
    const own = creation === -1 ? data : data.slice(0, creation + 1);
    return own.flatMap(({ actor }) => (actor ? [accountOfUser(actor)] : []));
  } catch {
    // A private fork's activity is out of reach. It could only have raised the grade of an origin.
    return [];
  }
}
