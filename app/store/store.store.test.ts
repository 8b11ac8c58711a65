import { afterEach, expect, test } from "@jest/globals";
import { sql } from "kysely";
import type { Decision } from "../../core/triage/decision.js";
import { atHead } from "../../test/support/queue-results.js";
import { reviewSample } from "../../test/support/review-sample.js";
import { OPEN_PULL, storeInstallation } from "../../test/support/stored.js";
import { createStore, restoreFirstVersion, type TestStore } from "../../test/support/stores.js";
import { FAKE_TOKEN } from "../../test/support/text.js";
import { createLog } from "../log.js";
import { openStorage } from "../storage.js";
import { appendDecisions } from "./append-decisions.js";
import { listDecisions } from "./decisions.js";
import { addJob, listJobs, postponeJobs } from "./jobs.js";
import { savePull } from "./pulls.js";
import { saveReview, shownBefore } from "./reviews.js";
import type { Database } from "./schema.js";

const APP_ID = 4242;
const cleanUps: (() => Promise<void>)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function emptyStore(): Promise<TestStore> {
  const empty = await createStore();
  cleanUps.push(empty.remove);
  return empty;
}

const connect = ({ store }: TestStore, appId = APP_ID) =>
  openStorage({ store, appId }, createLog("silent"));

async function open(store?: TestStore): Promise<Database> {
  const storage = await connect(store ?? (await emptyStore()));
  cleanUps.push(storage.close);
  return storage.db;
}

async function columnsIn(db: Database): Promise<string[]> {
  return (await db.introspection.getTables())
    .filter(({ schema }) => schema !== "pgboss")
    .flatMap(({ name, columns }) => columns.map((one) => `${name}.${one.name} ${one.dataType}`))
    .sort();
}

const before = { ".github/remit.yml": "scope:\n  forbid: [infra/**]\n" };
const OVERRIDE: Decision = {
  kind: "override",
  source: "comment:1:0",
  by: "maintainer",
  at: "2026-06-01T10:00:00Z",
  head: OPEN_PULL.head,
  policy: "digest",
  reason: "'); drop table decisions; -- \0",
};

test("a first-version store migrates to today's schema", async () => {
  const db = await open(await restoreFirstVersion(await emptyStore()));
  expect(await columnsIn(db)).toEqual(await columnsIn(await open()));
});

test("a store of another App, or of a newer Remit, is refused", async () => {
  const store = await emptyStore();
  await (await connect(store)).close();
  await expect(connect(store, 7)).rejects.toThrow("belongs to App 4242");

  const { db, close } = await connect(store);
  await sql`insert into kysely_migration values ('9999-later', '2999-01-01T00:00:00Z')`.execute(db);
  await close();
  await expect(connect(store)).rejects.toThrow("9999-later");
});

test("a decision is recorded once, exactly as given, and cannot be changed", async () => {
  const db = await open();
  const pull = await storeInstallation(db, 1);
  await appendDecisions(db, pull, [OVERRIDE]);
  await appendDecisions(db, pull, [{ ...OVERRIDE, by: "another" }]);
  await expect(
    db.updateTable("decisions").set({ decided_by: "x" }).execute(),
  ).rejects.toMatchObject({
    message: expect.stringContaining("append-only"),
  });
  expect(await listDecisions(db, pull)).toEqual([OVERRIDE]);
});

test("a job's error is stored without the secret that it quotes", async () => {
  const db = await open();
  const { name } = await addJob(db, { kind: "catch-up" });
  const ids = (await listJobs(db, name)).map(({ id }) => id);
  await postponeJobs(db, ids, { until: 0, reason: `No branch ${FAKE_TOKEN}`, counts: true });
  expect(await listJobs(db, name)).toMatchObject([{ lastError: '"No branch [secret]"' }]);
});

test("a late event does not undo what was read", async () => {
  const db = await open();
  const { repositoryId } = await storeInstallation(db, 1);
  await savePull(db, repositoryId, { ...OPEN_PULL, state: "merged", title: "A\0B" });
  await savePull(db, repositoryId, OPEN_PULL, "event");
  expect(
    await db.selectFrom("pulls").select(["repository_id", "state", "title"]).execute(),
  ).toEqual([{ repository_id: repositoryId, state: "merged", title: "A\uFFFDB" }]);
});

test("a comment sees the last review before it, and only a complete one fixes a finding", async () => {
  const db = await open();
  const pull = await storeInstallation(db, 1);
  const outcomes = () => db.selectFrom("findings").select("outcome").execute();
  const flagged = await reviewSample({ before, after: { "infra/a.txt": "a\n" } });
  const clean = await reviewSample({ before, after: { "a.txt": "a\n" } });

  await saveReview(db, pull, { result: flagged, finishedAt: "2026-06-01T10:00:00Z" });
  const unread = { ...clean, complete: false };
  await saveReview(db, pull, { result: unread, finishedAt: "2026-06-01T11:00:00Z" });
  expect(await outcomes()).toEqual([{ outcome: "open" }]);
  await saveReview(db, pull, {
    result: atHead(clean, "c".repeat(40)),
    finishedAt: "2026-06-01T12:00:00Z",
  });
  expect(await outcomes()).toEqual([{ outcome: "fixed" }]);

  const seenAt = async (time: string) =>
    (await shownBefore(db, pull, `2026-06-01T${time}Z`))?.findings.length;
  const times = ["10:00:00", "10:00:01", "11:00:00", "11:00:01"];
  expect(await Promise.all(times.map(seenAt))).toEqual([undefined, 1, 1, 0]);
});
