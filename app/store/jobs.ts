import { masked } from "../../pipeline/masked.js";
import { type Job, laneOf } from "./job.js";
import { type Database, timeOf } from "./schema.js";

export interface StoredJob {
  id: number;
  job: Job;
  attempts: number;
  /** Null after an attempt that never ended, as when its process died. */
  lastError: string | null;
  createdAt: string;
  dueAt: string;
}

/** A lane that has work. */
export interface Lane {
  name: string;
  turn: number;
  dueAt: string;
}

export async function addJob(db: Database, job: Job, delayMs = 0): Promise<Lane> {
  const installationId = "installationId" in job ? job.installationId : null;
  const { turn, pausedUntil } = await placeInLine(db, installationId);
  const wanted = timeOf(Date.now() + delayMs);
  const lane = { name: laneOf(job), turn, dueAt: pausedUntil > wanted ? pausedUntil : wanted };
  await db
    .insertInto("jobs")
    .values({
      lane: lane.name,
      installation_id: installationId,
      repository_id: "repositoryId" in job ? job.repositoryId : null,
      job: JSON.stringify(job),
      turn,
      attempts: 0,
      created_at: timeOf(),
      due_at: lane.dueAt,
    })
    .execute();
  return lane;
}

/** Installations take turns: a job queues behind its own installation's, but not behind others'. */
async function placeInLine(db: Database, installationId: number | null) {
  const due = db.selectFrom("jobs").select("turn").where("due_at", "<=", timeOf());
  const own = db.selectFrom("jobs").select("turn").where("installation_id", "=", installationId);
  const installation = db.selectFrom("installations").where("id", "=", installationId);
  const { front, last, pausedUntil } = await db
    .selectNoFrom([
      due.orderBy("turn").limit(1).as("front"),
      own.orderBy("turn", "desc").limit(1).as("last"),
      installation.select("paused_until").as("pausedUntil"),
    ])
    .executeTakeFirstOrThrow();
  return { turn: Math.max(front ?? 0, (last ?? -1) + 1), pausedUntil: pausedUntil ?? "" };
}

export function selectLanes(db: Database) {
  return db
    .selectFrom("jobs")
    .select(({ fn }) => ["lane as name", fn.min("turn").as("turn"), fn.min("due_at").as("dueAt")])
    .groupBy("lane")
    .orderBy(({ fn }) => fn.min("turn"))
    .orderBy(({ fn }) => fn.min("id"));
}

export async function listJobs(db: Database, lane: string): Promise<StoredJob[]> {
  const rows = await db
    .selectFrom("jobs")
    .select(["id", "job", "attempts", "last_error as lastError"])
    .select(["created_at as createdAt", "due_at as dueAt"])
    .where("lane", "=", lane)
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ ...row, job: JSON.parse(row.job) as Job }));
}

/** Counted before the work, so that a job which kills its process is not tried for ever. */
export async function beginAttempt(db: Database, ids: number[]): Promise<void> {
  await db
    .updateTable("jobs")
    .set((eb) => ({ attempts: eb("attempts", "+", 1), last_error: null }))
    .where("id", "in", ids)
    .execute();
}

export async function postponeJobs(
  db: Database,
  ids: number[],
  { until, reason, counts }: { until: number; reason: string; counts: boolean },
): Promise<void> {
  await db
    .updateTable("jobs")
    .set((eb) => ({
      due_at: timeOf(until),
      last_error: JSON.stringify(masked(reason)),
      attempts: eb("attempts", "-", counts ? 0 : 1),
    }))
    .where("id", "in", ids)
    .execute();
}

/** Holds back its jobs, and those still to come, so that they leave the workers to others. */
export async function pauseInstallation(db: Database, id: number, until: number): Promise<void> {
  const time = timeOf(until);
  await db.updateTable("installations").set({ paused_until: time }).where("id", "=", id).execute();
  await db
    .updateTable("jobs")
    .set({ due_at: time })
    .where("installation_id", "=", id)
    .where("due_at", "<", time)
    .execute();
}

export async function deleteJobs(db: Database, ids: number[]): Promise<void> {
  await db.deleteFrom("jobs").where("id", "in", ids).execute();
}

export function measureBacklog(db: Database): Promise<{ count: number; oldest: string | null }> {
  return db
    .selectFrom("jobs")
    .select(({ fn }) => [fn.countAll<number>().as("count"), fn.min("created_at").as("oldest")])
    .executeTakeFirstOrThrow();
}
