import { setTimeout as pause } from "node:timers/promises";
import { describeError } from "../core/errors.js";
import { code, shortSha } from "../core/prose.js";
import type { ReviewResult } from "../core/result.js";
import type { GitHub } from "../github/client.js";
import { type CheckSubject, readCheck } from "../github/publish/check-runs.js";
import type { LabelProblem } from "../github/publish/labels.js";
import { type PullRequest, readPullRequest } from "../github/read/pull-request.js";
import type { Trigger } from "../github/triggers.js";
import {
  type Publication,
  type Publisher,
  type PublishOptions,
  publishResult,
  publishReview,
} from "./publish.js";
import { failedReview, readPullIfPossible } from "./review-pull.js";

export interface Outcome {
  result: ReviewResult;
  publication: Publication;
  labelProblems?: LabelProblem[];
  /** A later run on the same head may do better, because what failed in this one may pass. */
  isProvisional?: boolean;
}

type PullTrigger = Extract<Trigger, { kind: "pull" }>;
type MergeGroupTrigger = Extract<Trigger, { kind: "merge-group" }>;

const WAITS_FOR_HEAD = 3;
const MOST_READINGS = 3;

/** Reviews and publishes for the App and the Action. Null where there was nothing to review. */
export async function handleTrigger(
  publisher: Publisher,
  trigger: Trigger,
  isRerun = false,
): Promise<Outcome | null> {
  const options = { isRerun };
  return trigger.kind === "pull"
    ? handlePull(publisher, trigger, options)
    : handleMergeGroup(publisher, trigger, options);
}

async function handlePull(
  publisher: Publisher,
  trigger: PullTrigger,
  options: PublishOptions,
): Promise<Outcome | null> {
  const { github } = publisher;
  const fail = (reason: string) => failTrigger(publisher, trigger, reason);

  let pull: PullRequest;
  try {
    pull = await readOnceHeadIsKnown(github, trigger);
  } catch (error) {
    if (publisher.willRetry) throw error;
    return fail(`GitHub did not give the pull request: ${describeError(error)}`);
  }
  if (!pull.isOpen) return null;
  if (!knowsCommit(pull, trigger.head)) {
    // An event from before a force-push must not spoil the result that its commit already has.
    if (await readCheck(github, { ...trigger, sha: trigger.head, appId: publisher.appId }))
      return null;
    return fail(
      `GitHub shows ${code(shortSha(pull.head))} as the head, not this commit. Run the review again.`,
    );
  }

  for (let reading = 1; ; reading++) {
    const review = await publisher.review(pull);
    const { publication, labelProblems } = await publishReview(publisher, review, options);
    if (publication !== "superseded") {
      const isProvisional =
        review.isProvisional === true || labelProblems.some(({ isRefused }) => !isRefused);
      return { result: review.result, publication, labelProblems, isProvisional };
    }
    if (reading === MOST_READINGS) return fail("The pull request kept changing while it was read.");
    pull = await readPullRequest(github, trigger);
  }
}

/** An event can arrive before the API shows its commit. */
async function readOnceHeadIsKnown(github: GitHub, trigger: PullTrigger): Promise<PullRequest> {
  let pull = await readPullRequest(github, trigger);
  for (
    let wait = 1;
    wait <= WAITS_FOR_HEAD && pull.isOpen && !knowsCommit(pull, trigger.head);
    wait++
  ) {
    await pause(wait * github.pauseMs);
    pull = await readPullRequest(github, trigger);
  }
  return pull;
}

/** As the head, or as an earlier commit, in which case the event is merely late. */
function knowsCommit(pull: PullRequest, sha: string): boolean {
  return pull.head === sha || pull.firstCommits.nodes.some(({ commit }) => commit.oid === sha);
}

/** The group's commit gets the queued pull request's own result: a batch has no one task. */
async function handleMergeGroup(
  publisher: Publisher,
  trigger: MergeGroupTrigger,
  options: PublishOptions,
): Promise<Outcome> {
  const { github } = publisher;
  const { repository, number, head } = trigger;
  const fail = (reason: string) => failTrigger(publisher, trigger, reason);
  if (number === null) return fail("The merge group's branch names no pull request.");

  let pull: PullRequest;
  try {
    pull = await readPullRequest(github, { repository, number });
  } catch (error) {
    if (publisher.willRetry) throw error;
    return fail(`GitHub did not give the queued pull request: ${describeError(error)}`);
  }
  const { result } = await publisher.review(pull);
  const subject: CheckSubject = { kind: "queue", numbers: [number] };
  return {
    result,
    publication: await publishResult(
      publisher,
      { repository, sha: head, result, subject },
      options,
    ),
  };
}

/** Ends a trigger that could not be carried out as an incomplete check, never a hanging one. */
export async function failTrigger(
  publisher: Publisher,
  trigger: Trigger,
  reason: string,
): Promise<Outcome> {
  if (publisher.willRetry) throw new Error(reason);
  const { github } = publisher;
  const { repository, number, head } = trigger;
  const subject: CheckSubject = {
    kind: trigger.kind === "merge-group" ? "queue" : "pulls",
    numbers: number === null ? [] : [number],
  };
  const pull = await readPullIfPossible(github, repository, number);
  const result = await failedReview(github, { repository, head, reason, pull });
  // Always a new check: one that a rerun reset would otherwise stay waiting.
  const publication = await publishResult(
    publisher,
    { repository, sha: head, result, subject },
    { isRerun: true },
  );
  return { result, publication };
}
