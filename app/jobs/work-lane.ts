import { describeError } from "../../core/errors.js";
import { statusOf } from "../../github/client.js";
import { rateLimitEndOf } from "../../github/setbacks.js";
import { OverLimitError, type ReviewThreads, ThreadError } from "../review-threads.js";
import type { Service } from "../service.js";
import type { JobOf } from "../store/job.js";
import {
  beginAttempt,
  deleteJobs,
  listJobs,
  pauseInstallation,
  postponeJobs,
} from "../store/jobs.js";
import { timeOf } from "../store/schema.js";
import { type Attempt, BusyError } from "./attempt.js";
import { type Batch, nextBatch } from "./batch.js";
import {
  catchUp,
  forgetIfRemoved,
  redeliverMissed,
  syncInstallation,
  syncRepository,
} from "./catch-up.js";
import { command } from "./command.js";
import { giveUp } from "./give-up.js";
import { rerun, review, reviewMergeGroup } from "./review.js";

/** Pauses before the second, third and later tries. The last one repeats. */
const BACK_OFF = [5, 15, 45, 135, 600];
const TRIES_BEFORE_INCOMPLETE = 5;
const TRIES_OVER_LIMIT = 2;

/** About a day. Catching up then takes over, for all but commands, which are never dropped. */
const MOST_TRIES = 150;

type Ending = "done" | "waiting" | "rate-limited" | "retrying" | "incomplete" | "dropped";

/** Does the next piece of work in a lane whose lock the caller holds. */
export async function workLane(
  { service, threads, signal }: { service: Service; threads: ReviewThreads; signal: AbortSignal },
  lane: string,
): Promise<void> {
  const { db, metrics } = service;
  const batch = nextBatch(await listJobs(db, lane), timeOf());
  if (!batch) return;

  const { job, attempts, lastError } = batch.newest;
  const tries = attempts + 1;
  const log = service.log.child({ lane, job: job.kind, tries });
  const attempt = { service, threads, signal, log, isLastTry: tries >= TRIES_BEFORE_INCOMPLETE };
  const stopTimer = metrics.jobs.startTimer({ kind: job.kind });
  await beginAttempt(db, batch.ids);

  let ending: Ending = "done";
  try {
    if (attempts >= TRIES_BEFORE_INCOMPLETE && lastError === null) {
      throw new Error("The process stopped each time that it was tried.");
    }
    await perform(attempt, batch);
  } catch (error) {
    ending = await recover(attempt, batch, error);
  }
  if (["done", "incomplete", "dropped"].includes(ending)) await deleteJobs(db, batch.ids);
  log.info({ ending, merged: batch.ids.length, seconds: stopTimer({ ending }) }, "Worked a job");
}

function perform(attempt: Attempt, { jobs }: Batch): Promise<void> {
  const [job] = jobs;
  switch (job.kind) {
    case "review":
      return review(attempt, jobs as [JobOf<"review">]);
    case "merge-group":
      return reviewMergeGroup(attempt, job);
    case "command":
      return command(attempt, job);
    case "rerun":
      return rerun(attempt, job);
    case "sync-repository":
      return syncRepository(attempt, job);
    case "sync-installation":
      return syncInstallation(attempt, job);
    case "catch-up":
      return catchUp(attempt);
    case "redeliver":
      return redeliverMissed(attempt);
  }
}

async function recover(attempt: Attempt, batch: Batch, error: unknown): Promise<Ending> {
  const { db, config, clients } = attempt.service;
  const { job, attempts } = batch.newest;
  const installationId = "installationId" in job ? job.installationId : null;
  const reason = describeError(error);
  const inPauses = (pauses: number) => Date.now() + pauses * config.pauseMs;

  if (error instanceof BusyError || attempt.signal.aborted) {
    await postponeJobs(db, batch.ids, { until: inPauses(1), reason, counts: false });
    return "waiting";
  }
  const limitEnd = error instanceof ThreadError ? error.rateLimitEnd : rateLimitEndOf(error);
  if (limitEnd !== null) {
    if (installationId !== null) await pauseInstallation(db, installationId, limitEnd);
    await postponeJobs(db, batch.ids, { until: limitEnd, reason, counts: false });
    return "rate-limited";
  }

  const warn = (err: unknown) => attempt.log.warn({ err }, "A job failed");
  warn(error);
  if (installationId !== null) {
    if (statusOf(error) === 401) clients.forgetToken(installationId);
    if (statusOf(error) === 404) await forgetIfRemoved(attempt, installationId).catch(warn);
  }

  const tries = attempts + 1;
  const isHopeless =
    attempt.isLastTry || (error instanceof OverLimitError && tries >= TRIES_OVER_LIMIT);
  if (isHopeless && (job.kind === "review" || job.kind === "merge-group")) {
    try {
      await giveUp(attempt, strongestOf(job, batch), explain(error, tries));
      return "incomplete";
    } catch (failure) {
      warn(failure);
    }
  }
  if (tries >= MOST_TRIES && job.kind !== "command") return "dropped";
  const until = inPauses(BACK_OFF[Math.min(attempts, BACK_OFF.length - 1)] ?? 0);
  await postponeJobs(db, batch.ids, { until, reason, counts: true });
  return "retrying";
}

/** The newest job, with the cause that asks for most among those merged into it. */
function strongestOf(job: JobOf<"review" | "merge-group">, { jobs }: Batch): typeof job {
  if (job.kind !== "review") return job;
  const causes = jobs.map((one) => (one.kind === "review" ? one.cause : null));
  const cause = (["rerun", "change"] as const).find((one) => causes.includes(one)) ?? "head";
  return { ...job, cause };
}

/** A check is public, and an error of the server's own may name its hosts or files. */
function explain(error: unknown, tries: number): string {
  const failed = `The review failed ${tries} times.`;
  if (error instanceof OverLimitError) return `${failed} ${error.message}`;
  const status = statusOf(error);
  return status === undefined
    ? `${failed} The cause is in the server's log.`
    : `${failed} A request to GitHub ended with status ${status}.`;
}
