// Octokit's retries and throttle pass each request through Bottleneck several times. It yields with
// timers of 0 ms, which last 1 ms each and so hold every request back by over 10 ms.
import type { Plugin } from "esbuild";
import { readFile } from "node:fs/promises";

const WITH_TIMERS = /bottleneck[\\/](light|lib[\\/](Bottleneck|LocalDatastore))\.js$/;
const TIMER = `
  function setTimeout(callback, ms) {
    return ms > 0 ? globalThis.setTimeout(callback, ms) : setImmediate(callback);
  }`;

export const noEmptyWaits: Plugin = {
  name: "no-empty-waits",
  setup(build) {
    build.onLoad({ filter: WITH_TIMERS }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")) + TIMER,
    }));
  },
};
