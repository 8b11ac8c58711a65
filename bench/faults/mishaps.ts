import { setTimeout as pause } from "node:timers/promises";
import type { GitHub, Repository } from "../../test/stand-in/index.js";
import type { Random } from "./random.js";

const WRITES = ["/check-runs", "/reviews", "/comments", "/reactions", "/labels"];
const READS = ["/graphql", "/files", "/check-runs", "/permission", "/access_tokens"];
const LIMIT_SECONDS = 4;
const HANG_MS = 500;

/** Arms one fault in the stand-in, for the next requests that match it. */
export function armMishap({ faults }: GitHub, repositories: Repository[], random: Random): void {
  const write = { method: "POST", path: random.pick(WRITES) };
  const { fullName } = random.pick(repositories);
  const installation = { path: new RegExp(`^/repos/${fullName}/`) };
  const archive = { path: new RegExp(`^/_codeload/${fullName}/`) };
  // Five in a row outlast the App's tries at one review.
  const outage = { times: random.pick([1, 1, 5]) };
  const mishaps = [
    // Four in a row outlast the client's own retries.
    () => faults.answer({ path: random.pick(READS) }, { status: 502, times: random.pick([1, 4]) }),
    () => faults.answer(write, { status: 503 }),
    () => faults.answer(archive, { status: 500, ...outage }),
    () => faults.cutShort(archive, outage),
    () => faults.failAfterWrite(write, { status: 504, hang: () => pause(HANG_MS) }),
    () => faults.secondaryLimit(installation, { retryAfter: random.pick([1, LIMIT_SECONDS]) }),
    () =>
      faults.answer(installation, {
        status: 403,
        headers: {
          "x-ratelimit-remaining": "0",
          "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + 5 * LIMIT_SECONDS),
        },
        body: { message: "API rate limit exceeded for installation." },
      }),
  ];
  random.pick(mishaps)();
}
