import { decide } from "../../core/triage/decide.js";
import { readClock } from "../../github/clock.js";
import { applyLabels } from "../../github/publish/labels.js";
import { publishResult } from "../../pipeline/publish.js";
import { failedReview, readPullIfPossible } from "../../pipeline/review-pull.js";
import { listDecisions } from "../store/decisions.js";
import type { JobOf } from "../store/job.js";
import { findHeads, markPublished } from "../store/pulls.js";
import { loadResult, saveReview } from "../store/reviews.js";
import { type Attempt, logLabelProblems, placeOf } from "./attempt.js";
import { keepKnown } from "./keep-known.js";

/** Ends a review that keeps failing with an incomplete check, so that nobody waits for one. */
export async function giveUp(
  attempt: Attempt,
  job: JobOf<"review" | "merge-group">,
  reason: string,
): Promise<void> {
  const { db, config } = attempt.service;
  const { github, repository, repositoryId } = await placeOf(attempt, job);
  const publisher = { github, appId: config.appId };
  const pull = await readPullIfPossible(github, repository, job.number);

  if (job.kind === "merge-group") {
    // An override was given for the pull request's own head.
    const failed = await failedReview(github, {
      repository,
      head: pull?.head ?? job.head,
      reason,
      pull,
    });
    const result = pull
      ? decide(failed, await listDecisions(db, { repositoryId, number: pull.number }))
      : failed;
    const subject = { kind: "queue" as const, numbers: job.number === null ? [] : [job.number] };
    await publishResult(publisher, { repository, sha: job.head, result, subject }, job);
    return;
  }

  const key = { repositoryId, number: job.number };
  const stored = await findHeads(db, key);
  const sha = pull?.head ?? job.expected?.head ?? stored?.head;
  if (!stored || sha === undefined || pull?.isOpen === false) return;
  if (job.cause === "head" && stored.publishedHead === sha) return;

  const failed = await failedReview(github, { repository, head: sha, reason, pull });
  // An administrator can override a review that never finishes.
  const decisions = await listDecisions(db, key);
  const result = keepKnown(decide(failed, decisions), await loadResult(db, key), decisions);
  await markPublished(db, key, null);
  await saveReview(db, key, { result, finishedAt: await readClock(github) });
  const subject = { kind: "pulls" as const, numbers: [job.number] };
  const isRerun = job.cause === "rerun";
  await publishResult(publisher, { repository, sha, result, subject }, { isRerun });
  const problems = await applyLabels(github, { repository, number: job.number }, result, []);
  logLabelProblems(attempt, repository, problems);
}
