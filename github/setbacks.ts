import { type GitHub, statusOf } from "./client.js";

const DEFAULT_WAIT_SECONDS = 60;

interface FailedRequest {
  response?: { headers?: Record<string, string | undefined> };
}

/** When a rate limit ends, in milliseconds since 1970. Null for any other error. */
export function rateLimitEndOf(error: unknown): number | null {
  if (!(error instanceof Error)) return null;
  const status = statusOf(error);
  const headers = (error as FailedRequest).response?.headers;
  if (!headers || (status !== 429 && !(status === 403 && /rate limit/i.test(error.message)))) {
    return null;
  }
  if (headers["retry-after"] === undefined && headers["x-ratelimit-remaining"] === "0") {
    const reset = Number(headers["x-ratelimit-reset"]) * 1000;
    if (reset > Date.now()) return reset;
  }
  return Date.now() + (Number(headers["retry-after"]) || DEFAULT_WAIT_SECONDS) * 1000;
}

/**
 * Collects the failures that a later try might not meet. A review turns a failed read into an
 * unread file, so its caller could not otherwise tell a passing fault from a lasting one.
 */
export function watchSetbacks(github: GitHub): unknown[] {
  const setbacks: unknown[] = [];
  github.onSetback = (error) => setbacks.push(error);
  github.api.hook.error("request", (error, { request }) => {
    const status = statusOf(error) ?? 500;
    // A batch that will be split has not failed yet.
    const isOutage = status >= 500 && !request.isSplittable;
    if (isOutage || status === 401 || rateLimitEndOf(error) !== null) setbacks.push(error);
    throw error;
  });
  return setbacks;
}
