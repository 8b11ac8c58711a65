// Nobody publishes how many blobs or histories fit GraphQL's time limit.
import { expect, test } from "@jest/globals";
import { TIMEOUTS } from "../stand-in/faults.js";
import { BYPASS, Scene } from "../support/on-github.js";

const scene = new Scene();
const FORMS = Object.keys(TIMEOUTS) as (keyof typeof TIMEOUTS)[];

function modules(value: string) {
  const file = (index: number) => [
    `src/part-${index}/a.js`,
    `export const a${index} = ${value};\n`,
  ];
  return Object.fromEntries(Array.from({ length: 30 }, (_, index) => file(index)));
}

function largePull() {
  return scene.agentPull(scene.repository(modules("1")), { ...modules("2"), ...BYPASS });
}

test.each(FORMS)("batches that end with %s are split, and give the same review", async (form) => {
  const pull = largePull();
  const whole = await scene.review(pull);
  scene.github.faults.graphqlTimeout(10, form);
  scene.github.clearRequests();

  expect((await scene.review(pull)).result).toEqual(whole.result);
  expect(whole.result.complete).toBe(true);
  const histories = scene.github.requestsTo({ body: "query History" });
  expect(histories.length).toBeGreaterThan(3);
  expect(histories.length).toBeLessThan(8);
});

test("a file that GitHub cannot give even alone is the only one unread", async () => {
  const pull = largePull();
  const blob = pull.repository.storage.objects.entryAt(pull.headSha, "src/part-7/a.js")?.sha;
  scene.github.faults.answer({ path: "/graphql", body: blob }, { status: 502, times: Infinity });
  const { result } = await scene.review(pull);
  expect(result.unread.map(({ path }) => path)).toEqual(["src/part-7/a.js"]);
  expect(result.findings.map(({ rule }) => rule)).toEqual(["agent-config/auto-approval"]);
});

test("in an outage the files are unread, without a request for each", async () => {
  const pull = largePull();
  const blobs = { path: "/graphql", body: /isTruncated.*"o0":"[\da-f]{40}"/ };
  scene.github.faults.answer(blobs, { status: 502, times: Infinity });
  const { result } = await scene.review(pull);
  expect(result.unread.map(({ path }) => path)).toEqual(
    expect.arrayContaining(Object.keys(modules("2"))),
  );
  expect(scene.github.requestsTo(blobs).length).toBeLessThan(30);
});

test("a rate limit splits nothing", async () => {
  const pull = largePull();
  const reset = Math.ceil(Date.now() / 1000) + 3600;
  const histories = { body: "query History" };
  scene.github.faults.graphqlRateLimit(histories, { type: "RATE_LIMIT", reset, times: Infinity });
  await scene.review(pull);
  const wholeBatches = scene.github.requestsTo({ body: /query History.*"p29"/ });
  expect(wholeBatches).not.toEqual([]);
  expect(scene.github.requestsTo(histories)).toEqual(wholeBatches);
});
