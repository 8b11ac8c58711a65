import { Piscina } from "piscina";
import { isUnsearched } from "../core/unsearched.js";
import { currentProxySettings } from "../github/proxy/fetch.js";
import type { PullReview } from "../pipeline/review-pull.js";
import type { Config } from "./config.js";
import { pullKeyOf } from "./review-shelves.js";
import type { Fault, ReviewAnswer, ReviewTask } from "./review-worker.js";
import { forPull, preferLastThread } from "./thread-choice.js";

/** The bundle puts the worker beside every other chunk. */
const BUNDLED_WORKER = new URL("review-worker.js", import.meta.url);
const IDLE_THREAD_MS = 5 * 60_000;
/** Room for most syntax trees to be dropped before the collector copies them. */
const YOUNG_MEGABYTES = 96;

/** A review ran out of time or memory. It is likely to do so again. */
export class OverLimitError extends Error {}

export class ThreadError extends Error {
  readonly status: number | undefined;
  readonly rateLimitEnd: number | null;

  constructor({ message, stack, status, rateLimitEnd }: Fault) {
    super(message);
    this.stack = stack;
    this.status = status;
    this.rateLimitEnd = rateLimitEnd;
  }
}

type Limits = Pick<Config, "concurrency" | "reviewSeconds" | "reviewMegabytes">;

/** Reviews off the main thread, so that no pull request can stall webhooks or end the process. */
export class ReviewThreads {
  private readonly pool: Piscina<ReviewTask, ReviewAnswer>;

  constructor(
    private readonly limits: Limits,
    onError: (error: unknown) => void,
    workerUrl = BUNDLED_WORKER,
  ) {
    this.pool = new Piscina({
      filename: workerUrl.href,
      minThreads: 1,
      maxThreads: limits.concurrency,
      loadBalancer: preferLastThread(),
      idleTimeout: IDLE_THREAD_MS,
      resourceLimits: {
        maxOldGenerationSizeMb: limits.reviewMegabytes,
        maxYoungGenerationSizeMb: YOUNG_MEGABYTES,
      },
      // A thread parses hostile text, so it is not given the App's secrets.
      env: {},
      // Otherwise an idle thread blocks, and its sockets and timers with it.
      atomics: "disabled",
    });
    this.pool.on("error", onError);
  }

  /** A review that GitHub's faults left incomplete counts as a failure, except on the last try. */
  async review(
    task: ReviewTask,
    { signal, isLastTry }: { signal: AbortSignal; isLastTry: boolean },
  ): Promise<PullReview> {
    const pullKey = task.owner ? pullKeyOf(task.owner, task.pull.number) : "";
    const { review, fault } = await this.run(
      forPull({ ...task, proxy: currentProxySettings() }, pullKey),
      signal,
    );
    if (review === null) throw new ThreadError(fault);
    if (fault && (!isLastTry || fault.rateLimitEnd !== null)) throw new ThreadError(fault);
    const { complete, unchecked } = review.result;
    const hasGap = !complete || unchecked.some(isUnsearched);
    return { ...review, isProvisional: fault !== null && hasGap };
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async run(task: ReviewTask, signal: AbortSignal): Promise<ReviewAnswer> {
    const { reviewSeconds, reviewMegabytes } = this.limits;
    const timeLimit = new AbortController();
    const timer = setTimeout(() => timeLimit.abort(), reviewSeconds * 1000);
    try {
      return await this.pool.run(task, { signal: AbortSignal.any([signal, timeLimit.signal]) });
    } catch (error) {
      if (timeLimit.signal.aborted)
        throw new OverLimitError(`It took more than ${reviewSeconds} s.`);
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") {
        throw new OverLimitError(`It needed more than ${reviewMegabytes} MB of memory.`);
      }
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
