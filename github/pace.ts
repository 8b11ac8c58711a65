// Keeps within GitHub's secondary limits. Writes are made one after another anyway, so only
// comments and reviews are spaced, to 80 a minute.
import { setTimeout as pause } from "node:timers/promises";
import type { Octokit } from "@octokit/rest";

const MOST_AT_ONCE = 10;

/** In pauses. */
const COMMENT_GAP = 0.75;

const NOTIFYING_PATH = /\/(comments|replies|reviews)$/;

class Throttle {
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #nextCommentAt = 0;

  async inTurn<Result>(send: () => Result | Promise<Result>): Promise<Result> {
    if (this.#running < MOST_AT_ONCE) this.#running++;
    else await new Promise<void>((start) => this.#waiting.push(start));
    try {
      return await send();
    } finally {
      // The place goes straight to the next in line.
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  async waitToComment(gapMs: number): Promise<void> {
    const now = performance.now();
    const start = Math.max(now, this.#nextCommentAt);
    this.#nextCommentAt = start + gapMs;
    if (start > now) await pause(start - now);
  }
}

const throttles = new Map<string, Throttle>();

/** Clients with the same `throttleId` share one pace. */
export function keepPace(
  octokit: Pick<Octokit, "hook">,
  { throttleId, pauseMs }: { throttleId: string; pauseMs: number },
): void {
  const throttle = throttles.get(throttleId) ?? new Throttle();
  throttles.set(throttleId, throttle);
  octokit.hook.wrap("request", async (send, request) => {
    if (request.method === "POST" && NOTIFYING_PATH.test(request.url))
      await throttle.waitToComment(COMMENT_GAP * pauseMs);
    return throttle.inTurn(() => send(request));
  });
}
