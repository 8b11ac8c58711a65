// Reads the store as it is. It never creates, migrates or locks one.
import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { sql } from "kysely";
import { count } from "../../core/prose.js";
import type { Config } from "../config.js";
import { createLog } from "../log.js";
import { explainOpening, isClaimedBy } from "../storage.js";
import { MIGRATION_NAMES } from "../store/migrate.js";
import { connectPostgres, openPostgres } from "../store/postgres.js";
import type { Database } from "../store/schema.js";
import { IN_MEMORY, listExposedFiles, openSqliteToRead } from "../store/sqlite.js";
import { notChecked, ok, type Outcome, problem, reasonOf, warning } from "./outcome.js";

const MEGABYTE = 1024 * 1024;
const FEW_MEGABYTES = 100;
const OLDEST_POSTGRES = 13;

export async function checkStore({ store, appId }: Partial<Config>): Promise<Outcome[]> {
  if (!store) return [notChecked("DATABASE_URL is not valid.")];
  const outcomes: Outcome[] = [];
  const check = store.kind === "sqlite" ? checkSqlite : checkPostgres;
  try {
    for await (const outcome of check(store.location, appId)) outcomes.push(outcome);
  } catch (error) {
    const { message, nextStep } = explainOpening(error, store);
    outcomes.push(problem(message, nextStep));
  }
  return outcomes;
}

async function* checkSqlite(location: string, appId?: number): AsyncGenerator<Outcome> {
  if (location === IN_MEMORY) {
    yield warning(
      "The store is in memory, so a restart loses every decision.",
      "Set DATABASE_PATH to a file.",
    );
    return;
  }
  const path = resolve(location);
  const obstacle = obstacleToWriting(path);
  if (obstacle) {
    const fix = "Let Remit's user write the file and its folder, or set DATABASE_PATH.";
    yield problem(`${path} cannot be written: ${obstacle}.`, fix);
    return;
  }
  yield checkRoom(path);
  const exposed = listExposedFiles(path).join(" ");
  if (exposed) {
    yield warning("Every user of this machine can read the store.", `Run chmod 600 ${exposed}`);
  }
  if (!existsSync(path)) {
    yield ok("It does not exist yet. Remit creates it at its first start.");
    return;
  }

  const db = openSqliteToRead(path);
  try {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
    const verdict = rows[0]?.quick_check ?? "";
    if (verdict === "ok") yield await checkContents(db, appId);
    else yield problem(`It is damaged: ${verdict}`, "Restore a backup: see docs/operations.md.");
  } finally {
    await db.destroy();
  }
}

/** Remit creates the folders that are missing. */
function existingParentOf(path: string): string {
  const parent = dirname(path);
  return existsSync(parent) ? parent : existingParentOf(parent);
}

function obstacleToWriting(path: string): string | null {
  const folder = existingParentOf(path);
  if (!statSync(folder).isDirectory()) return `${folder} is not a folder`;
  try {
    accessSync(folder, constants.W_OK);
    if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
    return null;
  } catch (error) {
    return reasonOf(error);
  }
}

function checkRoom(path: string): Outcome {
  const { bavail, bsize } = statfsSync(existingParentOf(path));
  const free = Math.floor((bavail * bsize) / MEGABYTE);
  if (free >= FEW_MEGABYTES) return ok(`${path} can be written, and its disk has ${free} MB free.`);
  const fix = "Free space on that disk, or enlarge it.";
  if (free === 0) return problem(`The disk that holds ${path} is full.`, fix);
  return warning(`The disk that holds ${path} has only ${free} MB free.`, fix);
}

interface PostgresFacts {
  version: number;
  read_only: boolean;
  may_create_tables: boolean | null;
  may_have_queue: boolean;
}

async function* checkPostgres(url: string, appId?: number): AsyncGenerator<Outcome> {
  const db = openPostgres(connectPostgres(url, createLog("silent")));
  try {
    const { rows } = await sql<PostgresFacts>`select
      current_setting('server_version_num')::int / 10000 as version,
      current_setting('transaction_read_only')::boolean as read_only,
      has_schema_privilege(current_schema(), 'create') as may_create_tables,
      to_regnamespace('pgboss') is not null
        or has_database_privilege(current_database(), 'create') as may_have_queue`.execute(db);
    yield* rows.flatMap(judgePostgres);
    yield notChecked("Its free disk space: PostgreSQL does not show it.");
    yield await checkContents(db, appId);
  } finally {
    await db.destroy();
  }
}

function judgePostgres(facts: PostgresFacts): Outcome[] {
  const name = `PostgreSQL ${facts.version}`;
  const faults: Outcome[] = [];
  if (facts.version < OLDEST_POSTGRES) {
    faults.push(problem(`${name} is too old.`, `Use version ${OLDEST_POSTGRES} or later.`));
  }
  if (facts.read_only) {
    faults.push(
      problem(
        "The database is read-only.",
        "Point DATABASE_URL at the primary, and check that its disk is not full.",
      ),
    );
  }
  if (!facts.may_create_tables || !facts.may_have_queue) {
    faults.push(
      problem(
        "Its user may not create Remit's tables or the schema pgboss.",
        "Make that user the database's owner.",
      ),
    );
  }
  return faults.length > 0 ? faults : [ok(`${name} answers, and its user may create tables.`)];
}

async function checkContents(db: Database, appId?: number): Promise<Outcome> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) {
    return ok("It has no tables of Remit's yet. Remit creates them at its first start.");
  }
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const unknown = rows.find(({ name }) => !MIGRATION_NAMES.includes(name));
  if (unknown) {
    return problem(
      `It has the migration ${unknown.name}, which this Remit does not know.`,
      "If a newer Remit has used it, run that version or restore a backup.",
    );
  }
  if (appId === undefined) return notChecked("Whose store it is: that needs APP_ID.");
  const owner = rows.length > 0 && (await isClaimedBy(db, appId)) ? "this App" : "no App yet";
  const pending = MIGRATION_NAMES.length - rows.length;
  if (pending === 0) return ok(`It is up to date, and belongs to ${owner}.`);
  return ok(
    `It belongs to ${owner}. The next start applies ${count(pending, "migration")}, so back it up first.`,
  );
}
