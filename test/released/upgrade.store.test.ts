// Today's product meets the store, the comments and the check that the first release made.
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { createLog } from "../../app/log.js";
import { openStorage } from "../../app/storage.js";
import { connectPostgres, openPostgres } from "../../app/store/postgres.js";
import { loadMemory, loadResult } from "../../app/store/reviews.js";
import type { Database } from "../../app/store/schema.js";
import { openSqlite } from "../../app/store/sqlite.js";
import type { ReviewResult } from "../../core/result.js";
import recorded from "../../fixtures/released/posts.json" with { type: "json" };
import type { PullRequest } from "../stand-in/index.js";
import { startApp, type TestApp } from "../support/app.js";
import { checkOf, Scene, summaryOf } from "../support/on-github.js";
import { createStore, restoreFirstVersion, type TestStore } from "../support/stores.js";
import { type Posts, restore } from "./posts.js";
import { AGENTS_FILES, openPull, pushAsAgent } from "./story.js";

const TABLES = [
  ...["installations", "repositories", "pulls", "showings"],
  ...["findings", "decisions", "jobs", "notes"],
] as "pulls"[];
const PULL = { repositoryId: 500_000, number: 1 };
const RULINGS = {
  "code/sql-injection": "accept",
  "code/no-print": "wrong",
  "scope/outside-declared-scope": "scope-add",
};

const scene = new Scene();
const log = createLog("silent");
let store: TestStore;
let app: TestApp | undefined;

beforeEach(async () => {
  store = await restoreFirstVersion(await createStore());
});
afterEach(async () => {
  await app?.stop();
  app = undefined;
  await store.remove();
});

/** Without migrating it. */
async function asReleased<Result>(use: (db: Database) => Promise<Result>): Promise<Result> {
  const { kind, location } = store.store;
  const db =
    kind === "sqlite" ? openSqlite(location) : openPostgres(connectPostgres(location, log));
  return use(db).finally(() => db.destroy());
}

function rowsIn(db: Database) {
  return Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute()));
}

async function pullAsLeftBy(writer: "installation" | "actions"): Promise<PullRequest> {
  const { github } = scene;
  const pull = openPull(github);
  pushAsAgent(pull);
  await restore(github, pull, recorded as Posts, github.tokens[writer](pull.repository));
  return pull;
}

function expectNoNews(pull: PullRequest, result: ReviewResult | null) {
  const rulings = result?.decided.map(({ rule, decision }) => [rule, decision.kind]);
  expect(Object.fromEntries(rulings ?? [])).toEqual(RULINGS);
  expect(result?.waived).toMatchObject([{ rule: "code/command-injection" }]);
  expect(result?.findings.filter(({ level }) => level !== "warn")).toMatchObject([
    { rule: "scope/forbidden-path" },
  ]);
  expect(pull.comments).toHaveLength(recorded.comments.length);
  expect(pull.reviewComments).toHaveLength(recorded.threads.length);
}

test("migrating changes nothing that was stored", async () => {
  const before = await asReleased(rowsIn);
  for (const rows of before) expect(rows).not.toHaveLength(0);

  const { db, close } = await openStorage({ ...store, appId: scene.github.app.id }, log);
  expect(await rowsIn(db).finally(close)).toMatchObject(before);
});

test("the App finishes the waiting job, keeps to the decisions and pins, and edits its comments", async () => {
  const { events } = scene.github;
  const pull = await pullAsLeftBy("installation");
  const releasedCheck = checkOf(pull)!;
  const pins = await asReleased(async (db) => {
    // The rate limit that held the job back is over, whatever this machine's date.
    await db.updateTable("installations").set({ paused_until: null }).execute();
    await db.updateTable("jobs").set({ due_at: pull.createdAt }).execute();
    return (await loadMemory(db, PULL))?.pins;
  });

  app = await startApp(scene.github, store.environment);
  const { db } = app.service;
  await app.idle();
  const result = await loadResult(db, PULL);
  expect(result?.brief).not.toBeNull();
  expectNoNews(pull, result);
  expect((await loadMemory(db, PULL))?.pins).toMatchObject({ ...pins });
  expect(checkOf(pull)?.externalId).toBe(releasedCheck.externalId);

  // The new commit has no agent's mark, so only the pin knows who made the work.
  pull.forcePush({ files: AGENTS_FILES });
  await app.handle(events.pullRequest(pull, "synchronize"));
  expect(checkOf(pull)?.conclusion).toBe("success");
  expect((await loadResult(db, PULL))?.provenance.agent).toBe("claude-code");
  expect(summaryOf(pull)).toMatch(/1 fixed/i);
  expect(pull.comments).toHaveLength(recorded.comments.length);
});

test("an App with an empty store finds the pull request from the old check alone", async () => {
  const pull = await pullAsLeftBy("installation");
  app = await startApp(scene.github);
  await app.handle(scene.github.events.checkRunRerequested(checkOf(pull)!));
  expect(pull.repository.checkRuns(pull.headSha)).toHaveLength(2);
});

test("the Action, which has no store, reads the decisions from the comments", async () => {
  const pull = await pullAsLeftBy("actions");
  expectNoNews(pull, (await scene.review(pull)).result);
});
