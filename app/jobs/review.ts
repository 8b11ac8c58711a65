import { readClock } from "../../github/clock.js";
import { readCheck } from "../../github/publish/check-runs.js";
import { type PullStatus, readPullStatus } from "../../github/pull-status.js";
import { type PullRequest, readPullRequest } from "../../github/read/pull-request.js";
import { settingsListingOf } from "../../github/read/settings-listing.js";
import { handleTrigger } from "../../pipeline/handle-trigger.js";
import type { Publisher } from "../../pipeline/publish.js";
import type { Memory, PullReview } from "../../pipeline/review-pull.js";
import { withEventChecked } from "../approvals.js";
import { pinMergeRecord } from "../merge-records.js";
import type { JobOf } from "../store/job.js";
import { findHeads, markPublished, savePull } from "../store/pulls.js";
import { loadMemory, loadResult, saveReview } from "../store/reviews.js";
import { type Attempt, BusyError, logLabelProblems, type Place, placeOf } from "./attempt.js";
import { forgetIfRemoved } from "./catch-up.js";
import { keepKnown } from "./keep-known.js";

/** Pauses before each further look for a head that an event told of and GitHub does not show. */
const PAUSES_BEFORE_LOOKS = [5, 25];

type Review = JobOf<"review">;

/** However many events asked for it, this is one review, of the head that GitHub shows now. */
export async function review(attempt: Attempt, jobs: [Review, ...Review[]]): Promise<void> {
  const { db } = attempt.service;
  const [job] = jobs;
  const causes = new Set(jobs.map(({ cause }) => cause));
  const place = await placeOf(attempt, job);
  const status = await refreshPull(attempt, place, job.number);
  if (status.state !== "open") return reviewClosed(attempt, place, status, causes.has("change"));

  const heads = await findHeads(db, job);
  if (causes.has("change") || causes.has("rerun") || heads?.publishedHead !== status.head) {
    await publish(attempt, place, status, causes.has("rerun"));
  }
  await lookAgain(attempt, jobs, status.head);
}

/** Nothing is posted, but the queue page shows what was merged, and decisions on it. */
async function reviewClosed(
  attempt: Attempt,
  place: Place,
  status: PullStatus,
  hasChanged: boolean,
) {
  const { db } = attempt.service;
  const address = { ...place, number: status.number };
  const isMerged = status.state === "merged";
  const reviewedHead = (await findHeads(db, address))?.reviewedHead;
  const reviewAgain = async () => {
    const pull = await readPullRequest(place.github, address);
    await reviewAndSave(attempt, place, isMerged ? beforeMerging(pull) : pull);
  };

  const isUnseen = isMerged && reviewedHead !== status.head;
  if (isUnseen) await reviewAgain();
  if (isMerged) await pinMergeRecord(db, place.github, address);
  if (hasChanged && reviewedHead && !isUnseen) await reviewAgain();
}

/** The base branch now holds the pull request, which must not be judged by its own policy. */
function beforeMerging(pull: PullRequest): PullRequest {
  const oid = pull.comparedBase;
  return oid === pull.baseTip
    ? pull
    : { ...pull, baseTip: oid, settings: settingsListingOf({ oid }) };
}

async function publish(attempt: Attempt, place: Place, status: PullStatus, isRerun: boolean) {
  const { db, queue } = attempt.service;
  const { repository, repositoryId } = place;
  const { number, head } = status;
  const key = { repositoryId, number };

  // Two pull requests can share a commit, and with it one check.
  const commit = await queue.tryLock(`commit:${repositoryId}:${head}`);
  if (!commit) throw new BusyError("Another pull request with this head is being published.");
  try {
    await markPublished(db, key, null);
    const trigger = { kind: "pull", repository, number, head } as const;
    const outcome = await handleTrigger(publisherOf(attempt, place), trigger, isRerun);
    if (outcome?.publication === "posted") {
      logLabelProblems(attempt, repository, outcome.labelProblems);
      // Catching up comes back to a head that is not marked.
      if (!outcome.isProvisional) await markPublished(db, key, outcome.result.change.head);
    }
    if (outcome?.publication === "read-only") {
      attempt.log.warn("GitHub refused a write. Check the App's permissions against app.yml");
      await forgetIfRemoved(attempt, place.installationId);
    }
  } finally {
    await commit.release();
  }
}

/** Such an event is late, or else the API is. Only time tells which, and a look costs one read. */
async function lookAgain({ service }: Attempt, jobs: Review[], head: string): Promise<void> {
  const job = jobs.findLast(({ expected }) => expected && expected.head !== head);
  const pauses = job?.expected && PAUSES_BEFORE_LOOKS[job.expected.looks];
  if (!job?.expected || pauses === undefined) return;
  const expected = { ...job.expected, looks: job.expected.looks + 1 };
  await service.enqueue({ ...job, cause: "head", expected }, pauses * service.config.pauseMs);
}

export async function reviewMergeGroup(attempt: Attempt, job: JobOf<"merge-group">): Promise<void> {
  const place = await placeOf(attempt, job);
  const { kind, number, head, isRerun } = job;
  const trigger = { kind, repository: place.repository, number, head };
  await handleTrigger(publisherOf(attempt, place), trigger, isRerun);
}

/** The event names only a commit. The work belongs in the lane of each pull request. */
export async function rerun(attempt: Attempt, job: JobOf<"rerun">): Promise<void> {
  const { service } = attempt;
  const { github, repository, installationId, repositoryId } = await placeOf(attempt, job);
  const { head } = job;
  const check = await readCheck(github, { repository, sha: head, appId: service.config.appId });
  const ids = { installationId, repositoryId };
  if (!check) return service.enqueue({ ...ids, kind: "sync-repository" });

  const { kind, numbers } = check.subject;
  if (kind === "queue") {
    const number = numbers[0] ?? null;
    return service.enqueue({ ...ids, kind: "merge-group", number, head, isRerun: true });
  }
  for (const number of numbers) {
    await service.enqueue({ ...ids, kind: "review", number, cause: "rerun" });
  }
}

async function refreshPull({ service }: Attempt, place: Place, number: number) {
  const status = await readPullStatus(place.github, { repository: place.repository, number });
  await savePull(service.db, place.repositoryId, status);
  return status;
}

function publisherOf(attempt: Attempt, place: Place): Publisher {
  return {
    github: place.github,
    appId: attempt.service.config.appId,
    review: (pull) => reviewAndSave(attempt, place, pull),
    willRetry: true,
  };
}

async function reviewAndSave(
  attempt: Attempt,
  place: Place,
  pull: PullRequest,
): Promise<PullReview> {
  const { db, clients, metrics, config } = attempt.service;
  const key = { repositoryId: place.repositoryId, number: pull.number };
  let memory: Memory | null = await loadMemory(db, key);
  if (!memory) {
    await refreshPull(attempt, place, pull.number);
    memory = { decisions: [], pins: null };
  }

  const owner = { installationId: place.installationId, repositoryId: place.repositoryId };
  const client = await clients.optionsFor(place.installationId);
  const finished = await attempt.threads.review(
    { client, owner, pull, memory, model: config.model, lookups: config.lookups },
    attempt,
  );
  const reviewed = await withEventChecked(attempt, place, finished);
  const { pins } = reviewed;
  const result = keepKnown(reviewed.result, await loadResult(db, key), memory.decisions);
  await saveReview(db, key, { result, pins, finishedAt: await readClock(place.github) });
  metrics.reviews.inc({ verdict: result.verdict, complete: String(result.complete) });
  return { ...reviewed, result };
}
