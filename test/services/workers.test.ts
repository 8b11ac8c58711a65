import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { sql } from "kysely";
import { createLog } from "../../app/log.js";
import { openStorage, type Storage } from "../../app/storage.js";
import { conclusionsOf, forbidden, POLICY } from "../app/scene.js";
import { type GitHub, startGitHub } from "../stand-in/index.js";
import { startApp } from "../support/app.js";
import { createStore, type TestStore } from "../support/stores.js";

let github: GitHub;
let shared: TestStore;

beforeAll(async () => {
  [github, shared] = await Promise.all([startGitHub(), createStore("postgres")]);
});
afterAll(() => Promise.all([github.close(), shared.remove()]));

const open = (): Promise<Storage> =>
  openStorage({ store: shared.store, appId: github.app.id }, createLog("silent"));

test("processes that start together migrate once, and a lock passes on with its connection", async () => {
  const [first, second] = await Promise.all([open(), open()]);
  const lock = (await first.queue.tryLock("pull:1:1"))!;
  expect(await second.queue.tryLock("pull:1:1")).toBeNull();

  const lost = new Promise((resolve) => lock.lost.addEventListener("abort", resolve));
  await sql`
    select pg_terminate_backend(pid) from pg_locks where locktype = 'advisory'
    and database = (select oid from pg_database where datname = current_database())
  `.execute(second.db);
  await lost;
  await lock.release();
  expect(await first.queue.tryLock("pull:1:2")).not.toBeNull();
  await expect(second.queue.tryLock("pull:1:1")).resolves.not.toBeNull();
  await Promise.all([first.close(), second.close()]);
});

test("a web process and two workers publish each pull request once", async () => {
  const start = (REMIT_ROLE: string) => startApp(github, { ...shared.environment, REMIT_ROLE });
  const apps = await Promise.all(["web", "worker", "worker"].map(start));
  const repository = github.createRepository({ files: { ".github/remit.yml": POLICY } });
  const pulls = [2, 3, 4].map((replicas) => repository.openPull({ files: forbidden(replicas) }));
  const events = pulls.flatMap((pull) =>
    (["opened", "edited", "reopened"] as const).map((action) =>
      github.events.pullRequest(pull, action),
    ),
  );

  await apps[0].handle(...events);
  const toWorker = await github.deliver(apps[1].webhookUrl, events[0]);
  await Promise.all(apps.map((app) => app.stop()));
  expect(toWorker.status).toBe(404);
  for (const pull of pulls) {
    expect(conclusionsOf(pull)).toEqual(["failure"]);
    expect([pull.comments.length, pull.reviewComments.length]).toEqual([1, 1]);
  }
});
