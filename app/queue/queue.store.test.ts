import { setTimeout as pause } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import { storeInstallation } from "../../test/support/stored.js";
import { createStore, type TestStore } from "../../test/support/stores.js";
import { createLog } from "../log.js";
import { openStorage, type Storage } from "../storage.js";
import type { Job } from "../store/job.js";
import { addJob, deleteJobs, listJobs, pauseInstallation, selectLanes } from "../store/jobs.js";
import type { Lock } from "./queue.js";

let empty: TestStore;
let storage: Storage;
let ordinal = 0;

beforeAll(async () => {
  empty = await createStore();
  storage = await openStorage({ store: empty.store, appId: 1 }, createLog("silent"));
});
afterEach(async () => {
  await storage.db.deleteFrom("jobs").execute();
  await drain();
});
afterAll(async () => {
  await storage.close();
  await empty.remove();
});

async function installation() {
  const ids = await storeInstallation(storage.db, ++ordinal);
  const review = (number: number): Job => ({ ...ids, kind: "review", cause: "head", number });
  return { ...ids, review, lane: (number: number) => `pull:${ids.repositoryId}:${number}` };
}

async function enqueue(job: Job, delayMs?: number): Promise<void> {
  await storage.queue.announce([await addJob(storage.db, job, delayMs)]);
}

async function finish(lock: Lock): Promise<void> {
  const ids = (await listJobs(storage.db, lock.name)).map(({ id }) => id);
  if (ids.length > 0) await deleteJobs(storage.db, ids);
  await lock.release();
}

async function drain(): Promise<string[]> {
  const lanes = [];
  for (let lock; (lock = await storage.queue.take());) {
    lanes.push(lock.name);
    await finish(lock);
  }
  return lanes;
}

test("a burst on one pull request is handed out once", async () => {
  const { review, lane } = await installation();
  for (let push = 0; push < 5; push++) await enqueue(review(1));
  expect(await drain()).toEqual([lane(1)]);
});

test("a held lane is handed to nobody else, and comes back if work arrived meanwhile", async () => {
  const { review, lane } = await installation();
  await enqueue(review(1));
  const held = (await storage.queue.take())!;
  await enqueue(review(1));
  await enqueue(review(2));

  expect(await drain()).toEqual([lane(2)]);
  expect(await storage.queue.tryLock(lane(1))).toBeNull();
  await held.release();
  expect(await drain()).toEqual([lane(1)]);
});

test("a quiet installation does not wait behind a busy one's backlog", async () => {
  const [busy, quiet] = [await installation(), await installation()];
  for (let number = 1; number <= 20; number++) await enqueue(busy.review(number));
  for (let done = 0; done < 5; done++) await finish((await storage.queue.take())!);
  await enqueue(quiet.review(1));
  await enqueue(quiet.review(2));

  const order = await drain();
  expect(order.slice(0, 4)).toEqual([busy.lane(6), quiet.lane(1), busy.lane(7), quiet.lane(2)]);
  expect(order).toHaveLength(17);
});

test("a job for later waits, without shutting out a job for now", async () => {
  const { review, lane } = await installation();
  await enqueue(review(1), 3_600_000);
  expect(await storage.queue.take()).toBeNull();
  await enqueue(review(1));
  expect(await drain()).toEqual([lane(1)]);
});

test("a job for later is handed out when its time comes", async () => {
  const { review, lane } = await installation();
  await enqueue(review(1), 30);
  await pause(40);
  expect(await drain()).toEqual([lane(1)]);
});

test("a paused installation's new jobs wait, and no other's", async () => {
  const [limited, other] = [await installation(), await installation()];
  await pauseInstallation(storage.db, limited.installationId, Date.now() + 3_600_000);
  await enqueue(limited.review(1));
  await enqueue(other.review(1));
  expect(await drain()).toEqual([other.lane(1)]);
});

test("a sweep finds a job that was stored and never announced", async () => {
  const { review, lane } = await installation();
  await addJob(storage.db, review(1));
  await storage.queue.announce(await selectLanes(storage.db).execute());
  expect(await drain()).toEqual([lane(1)]);
});
