import { sql } from "kysely";
import type pg from "pg";
import PgBoss from "pg-boss";
import type { Logger } from "pino";
import { type Lane, selectLanes } from "../store/jobs.js";
import { type Database, timeOf } from "../store/schema.js";
import { AdvisoryLocks } from "./advisory-locks.js";
import type { Lock, Queue } from "./queue.js";

const QUEUE = "remit-lanes";

/** For any number of processes. pg-boss deals out a ticket for each lane that has work. */
export async function sharedQueue(db: Database, pool: pg.Pool, log: Logger): Promise<Queue> {
  const executeSql = (text: string, values: unknown[]) => pool.query(text, values);
  const boss = new PgBoss({ db: { executeSql }, schedule: false });
  boss.on("error", (error) => log.warn({ err: error }, "The queue's upkeep failed"));
  // pg-boss fails if two processes create its schema at once.
  await db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtextextended(${QUEUE}, 0))`.execute(transaction);
    await boss.start();
    // "short" keeps one waiting ticket for each key, so a burst of events is one ticket.
    await boss.createQueue(QUEUE, { name: QUEUE, policy: "short" });
  });
  const locks = new AdvisoryLocks(pool);

  async function announce(lanes: Lane[]): Promise<void> {
    if (lanes.length > 0) await boss.insert(lanes.map(ticketOf));
  }

  async function take(): Promise<Lock | null> {
    for (;;) {
      const [ticket] = await boss.fetch<{ lane: string }>(QUEUE);
      if (!ticket) return null;
      await boss.deleteJob(QUEUE, ticket.id);
      // If the lane is held, its holder will announce whatever is left in it.
      const lock = await locks.tryLock(ticket.data.lane);
      if (lock) return { ...lock, release: () => release(lock) };
    }
  }

  async function release(lock: Lock): Promise<void> {
    await lock.release();
    await announce(await selectLanes(db).where("lane", "=", lock.name).execute());
  }

  async function close(): Promise<void> {
    await boss.stop({ graceful: false, wait: true });
    await locks.close();
  }

  return { announce, take, tryLock: (name) => locks.tryLock(name), close };
}

/** A ticket for later has a key of its own, or it would shut out one for now. */
function ticketOf({ name, turn, dueAt }: Lane): PgBoss.JobInsert {
  const ticket = { name: QUEUE, data: { lane: name }, priority: -turn, retryLimit: 0 };
  if (dueAt <= timeOf()) return { ...ticket, singletonKey: name };
  return { ...ticket, singletonKey: `${name}@${dueAt}`, startAfter: dueAt };
}
