import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "@jest/globals";
import { addJob } from "../../app/store/jobs.js";
import type { PullRequest } from "../stand-in/index.js";
import { CLEAN, conclusionsOf, forbidden, newestCheckOf, Scene } from "./scene.js";

const scene = new Scene();
const ALWAYS = Infinity;

const folder = mkdtempSync(join(tmpdir(), "remit-workers-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A worker thread that runs this code in place of a review. */
function workerThat(code: string): URL {
  const path = join(folder, `${randomUUID()}.mjs`);
  writeFileSync(path, `export default () => { ${code} };`);
  return pathToFileURL(path);
}

async function catchUpOn({ repository }: PullRequest): Promise<void> {
  const { installationId, id: repositoryId } = repository;
  await scene.app.service.enqueue({ kind: "sync-repository", installationId, repositoryId });
  await scene.app.idle();
}

test.each([
  ["the pull request", { path: "/graphql", body: "query PullRequest" }],
  ["its files", { path: "/files" }],
  ["their content", { path: "/graphql", body: "isTruncated" }],
])("a passing failure to read %s is retried, and never shown", async (_what, request) => {
  scene.github.faults.answer(request, { status: 502, times: 4 });
  const pull = await scene.open(forbidden(2));
  expect(scene.github.requestsTo(request).filter(({ status }) => status === 502)).toHaveLength(4);
  expect(conclusionsOf(pull)).toEqual(["failure"]);
  expect(newestCheckOf(pull).title).not.toContain("Incomplete");
});

test.each(["RATE_LIMITED", "RATE_LIMIT"] as const)(
  "a GraphQL %s that lasts puts the review off until it ends, and shows nothing meanwhile",
  async (type) => {
    const { app, github, db } = scene;
    const reset = Math.ceil(Date.now() / 1000) + 3600;
    github.faults.graphqlRateLimit({ body: "isTruncated" }, { type, reset, times: ALWAYS });
    const pull = scene.repository().openPull({ files: CLEAN });
    await app.deliver(github.events.pullRequest(pull, "opened"));

    const dueAt = new Date(reset * 1000).toISOString();
    const putOff = db.selectFrom("jobs").select("attempts").where("due_at", "=", dueAt);
    const isPutOff = async () => (await putOff.executeTakeFirst())?.attempts === 0;
    while (conclusionsOf(pull).length === 0 && !(await isPutOff())) await pause(20);
    expect(conclusionsOf(pull)).toEqual([]);

    await db.deleteFrom("jobs").execute();
  },
);

test.each([
  ["an outage", { status: 502 }],
  [
    "a GraphQL error",
    { status: 200, body: { errors: [{ type: "SERVICE_UNAVAILABLE", message: "Try later." }] } },
  ],
])("catching up mends a review that %s left incomplete", async (_what, answer) => {
  const { github } = scene;
  github.faults.answer({ path: "/graphql", body: "isTruncated" }, { ...answer, times: ALWAYS });
  const pull = await scene.open(CLEAN);
  expect(newestCheckOf(pull).title).toContain("Incomplete");

  github.faults.clear();
  await catchUpOn(pull);
  expect(conclusionsOf(pull)).toEqual(["failure", "success"]);
  expect((await scene.rowOf(pull)).published_head).toBe(pull.headSha);
});

test("a batch that fits only in parts costs no second try at the review", async () => {
  scene.github.faults.graphqlTimeout(2, "status 502");
  const pull = await scene.open({ "a.txt": "a\n", "b.txt": "b\n", "c.txt": "c\n" });
  expect(conclusionsOf(pull)).toEqual(["success"]);
  expect(scene.github.requests.filter(({ status }) => status === 502)).not.toEqual([]);
  expect(scene.github.requestsTo({ path: "/files" })).toHaveLength(1);
});

test("a refused label is logged, and the head is not reviewed again for it", async () => {
  const lines: string[] = [];
  const logTo = { write: (line: string) => void lines.push(line) };
  await scene.restart(undefined, { LOG_LEVEL: "warn" }, { logTo });
  scene.github.assumptions.pullsCreateLabels = false;
  scene.github.app.permissions.issues = "read";
  const pull = await scene.open(forbidden(2));
  await catchUpOn(pull);
  scene.github.assumptions.pullsCreateLabels = true;

  expect([conclusionsOf(pull), [...pull.labels]]).toEqual([["failure"], []]);
  expect((await scene.rowOf(pull)).published_head).toBe(pull.headSha);
  expect(scene.github.requestsTo({ path: "/files" })).toHaveLength(1);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { repository: pull.repository.fullName, msg: expect.stringContaining("`remit: blocked`") },
  ]);
});

test("a label that an outage kept off is added on catching up", async () => {
  scene.github.faults.answer({ path: "/labels" }, { status: 502, times: ALWAYS });
  const pull = await scene.open(forbidden(2));
  expect(newestCheckOf(pull).title).not.toContain("Incomplete");

  scene.github.faults.clear();
  await catchUpOn(pull);
  expect([conclusionsOf(pull), [...pull.labels]]).toEqual([["failure"], ["remit: blocked"]]);
});

test("writes that succeed and then fail are not repeated", async () => {
  for (const path of ["/check-runs", "/reviews", "/comments"]) {
    scene.github.faults.failAfterWrite({ method: "POST", path });
  }
  const pull = await scene.open(forbidden(2));
  expect(conclusionsOf(pull)).toEqual(["failure"]);
  expect([pull.comments.length, pull.reviewComments.length]).toEqual([1, 1]);
});

test("a review that keeps failing ends incomplete, and a rerun mends it", async () => {
  const { app, github } = scene;
  github.faults.answer({ path: "/graphql" }, { status: 502, times: ALWAYS });
  const pull = await scene.open(CLEAN);
  expect(conclusionsOf(pull)).toEqual(["failure"]);
  expect(newestCheckOf(pull).title).toContain("Incomplete");
  expect(newestCheckOf(pull).summary).toContain("failed 5 times");
  expect([...pull.labels]).toEqual(["remit: incomplete"]);
  expect(await scene.rowOf(pull)).toMatchObject({ is_complete: 0, published_head: null });

  github.faults.clear();
  await app.handle(github.events.checkRunAction(newestCheckOf(pull), "rerun"));
  expect(conclusionsOf(pull)).toEqual(["failure", "success"]);
  expect([...pull.labels]).toEqual([]);
});

test("a merge group that keeps failing ends incomplete", async () => {
  const pull = await scene.open(CLEAN);
  const group = scene.github.events.mergeGroup(pull);
  scene.github.faults.answer({ path: "/graphql" }, { status: 502, times: ALWAYS });
  await scene.app.handle(group);
  expect(conclusionsOf(pull, group.payload.merge_group.head_sha)).toEqual(["failure"]);
});

test("a revoked token is replaced", async () => {
  const pull = await scene.open(CLEAN);
  const { token } = await scene.app.service.clients.optionsFor(pull.repository.installationId);
  scene.github.tokens.revoke(token);
  await scene.app.handle(scene.push(pull, forbidden(2)));
  expect(newestCheckOf(pull).title).not.toContain("Incomplete");
});

test("a job whose process died on every try ends incomplete without another", async () => {
  const pull = await scene.open(CLEAN);
  const { installationId, id: repositoryId } = pull.repository;
  const job = { kind: "review", cause: "change", installationId, repositoryId, number: 1 } as const;
  await scene.db.transaction().execute(async (db) => {
    await addJob(db, job);
    await db.updateTable("jobs").set({ attempts: 5 }).execute();
  });
  await scene.app.idle();
  expect(conclusionsOf(pull)).toEqual(["success", "failure"]);
});

test("an installation that has spent its rate limit holds no worker", async () => {
  const { app, github } = scene;
  const limited = scene.repository();
  const reset = String(Math.ceil(Date.now() / 1000) + 3600);
  github.faults.answer(
    { path: new RegExp(`^/repos/${limited.fullName}/`) },
    {
      status: 403,
      times: ALWAYS,
      headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset },
      body: { message: "API rate limit exceeded for installation." },
    },
  );
  const waiting = [1, 2, 3].map(() => limited.openPull({ files: CLEAN }));
  const other = scene.repository().openPull({ files: CLEAN });
  await app.deliver(...[...waiting, other].map((one) => github.events.pullRequest(one, "opened")));
  while ((await scene.rowOf(other)).published_head === null) await pause(20);

  expect(github.requests.filter(({ status }) => status === 403)).toHaveLength(1);
  const jobs = scene.db.selectFrom("jobs").where("installation_id", "=", limited.installationId);
  expect(await jobs.select(["attempts", "due_at"]).execute()).toEqual(
    waiting.map(() => ({ attempts: 0, due_at: new Date(Number(reset) * 1000).toISOString() })),
  );
  await scene.db.deleteFrom("jobs").execute();
});

test.each([
  ["time", "for (;;);", { REMIT_REVIEW_SECONDS: "1" }, "took more than 1 s"],
  [
    "memory",
    "for (const kept = []; ; ) kept.push(new Array(10000).fill(0));",
    { REMIT_REVIEW_MEGABYTES: "64" },
    "more than 64 MB",
  ],
])("a review past its %s limit is stopped and incomplete", async (_what, code, limit, reason) => {
  await scene.restart(undefined, limit, { workerUrl: workerThat(code) });
  const pull = await scene.open(CLEAN);
  expect(conclusionsOf(pull)).toEqual(["failure"]);
  expect(newestCheckOf(pull).summary).toContain(reason);
});

test("a fault in Remit stays out of the check, which an administrator can override", async () => {
  const workerUrl = workerThat('throw new Error("at db.internal.invalid");');
  await scene.restart(undefined, {}, { workerUrl });
  const pull = await scene.open(CLEAN);
  expect(newestCheckOf(pull).summary).not.toContain("internal.invalid");

  const override = pull.comment("maintainer", "/remit override Read it myself");
  await scene.app.handle(scene.github.events.issueComment(override));
  expect(conclusionsOf(pull)).toEqual(["failure", "neutral"]);
});
