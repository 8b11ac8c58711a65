// Octokit's plugins for retries and throttling pass every request through four queues, each with
// timers of its own. That was most of what a small review spent outside its analyses.
import { setTimeout as pause } from "node:timers/promises";
import type { Octokit } from "@octokit/rest";

const MOST_RETRIES = 2;
const MOST_RATE_LIMIT_WAITS = 3;
const DEFAULT_WAIT_SECONDS = 60;

/** Answers that another try would not change, and 429, which is waited out as a rate limit. */
const FINAL_STATUSES = [400, 401, 403, 404, 406, 409, 410, 422, 429, 451];

interface FailedRequest extends Error {
  status?: number;
  /** Absent where the request was called off. */
  request?: object;
  response?: { headers: Record<string, string | undefined>; isQueryLimit?: boolean };
}

interface Patience {
  /** What one second of waiting lasts. */
  pauseMs: number;
  longestWaitSeconds: number;
}

/** Waits out short rate limits, and tries again after an outage unless a request sets `retries` to 0. */
export function retryFailures(
  octokit: Pick<Octokit, "hook">,
  { pauseMs, longestWaitSeconds }: Patience,
): void {
  octokit.hook.wrap("request", async (send, request) => {
    const mostRetries = (request.request.retries as number | undefined) ?? MOST_RETRIES;
    const made = { retries: 0, waits: 0 };
    for (;;) {
      try {
        return await send(request);
      } catch (error) {
        const limitSeconds = secondsOfLimit(error as FailedRequest);
        if (limitSeconds === null) {
          if (!mayPass(error as FailedRequest) || made.retries++ >= mostRetries) throw error;
        } else if (limitSeconds > longestWaitSeconds || made.waits++ >= MOST_RATE_LIMIT_WAITS) {
          throw error;
        }
        await pause((limitSeconds ?? made.retries ** 2) * pauseMs);
      }
    }
  });
}

function mayPass({ status = 0, request }: FailedRequest): boolean {
  return request !== undefined && status >= 400 && !FINAL_STATUSES.includes(status);
}

/** Null for a failure that is no rate limit. */
function secondsOfLimit({ status, message, response }: FailedRequest): number | null {
  if (!response || (status !== 403 && status !== 429)) return null;
  const { headers, isQueryLimit } = response;
  if (/\bsecondary rate\b/i.test(message))
    return Number(headers["retry-after"]) || DEFAULT_WAIT_SECONDS;
  // A query can need more points than are left, although some are.
  if (headers["x-ratelimit-remaining"] !== "0" && !isQueryLimit) return null;
  const untilReset = Number(headers["x-ratelimit-reset"] ?? 0) - Date.now() / 1000;
  // One more, so that the next try comes after the reset.
  return Math.max(Math.ceil(untilReset) + 1, 0);
}
