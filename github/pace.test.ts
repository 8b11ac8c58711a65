import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { Octokit } from "@octokit/rest";
import { keepPace } from "./pace.js";

test("clients with one id send ten requests at once, and a failure frees its place", async () => {
  const load = { now: 0, most: 0 };
  async function fetch() {
    load.most = Math.max(load.most, ++load.now);
    await tick();
    load.now--;
    return new Response(null, { status: 500 });
  }
  const requests = Array.from({ length: 25 }, () => {
    const client = new Octokit({ baseUrl: "http://api.invalid", request: { fetch } });
    client.log.error = () => undefined;
    keepPace(client, { throttleId: "shared", pauseMs: 1 });
    return client.request("GET /meta");
  });
  const outcomes = await Promise.allSettled(requests);
  expect(outcomes.filter(({ status }) => status === "rejected")).toHaveLength(25);
  expect(load).toEqual({ now: 0, most: 10 });
});
