// SQLite cannot tell whose write-ahead log lies beside a database. After a crash it lays the log over
// whatever file is there, a restored backup included. So while Remit runs, a stamp records two numbers
// of the file's header: one that Remit draws at each start, and one that SQLite changes in a backup.
import { randomInt } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync, rmSync } from "node:fs";
import { appendFileSync, statSync, writeFileSync } from "node:fs";
import { sql } from "kysely";
import { RemitError } from "../../core/errors.js";
import type { Database } from "./schema.js";

const HEADER_BYTES = 100;
const SCHEMA_VERSION_AT = 40;
const USER_VERSION_AT = 60;

const stampPathOf = (path: string) => `${path}.stamp`;
const isFilled = (path: string) => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > 0;

/** For after migrating, which changes the header. */
export async function writeStamp(db: Database, path: string): Promise<void> {
  const drawn = randomInt(2 ** 31);
  await sql`pragma user_version = ${sql.lit(drawn)}`.execute(db);
  const { rows } = await sql<{ schema_version: number }>`pragma schema_version`.execute(db);
  const stamp = `${rows[0]?.schema_version ?? 0} ${drawn}\n`;
  // Until the checkpoint ends, the file may have the old header or the new one.
  if (isFilled(stampPathOf(path))) appendFileSync(stampPathOf(path), stamp);
  const checkpoint = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  // A reader kept the new header out of the file.
  if (checkpoint.rows[0]?.busy !== 0) return;
  writeFileSync(stampPathOf(path), stamp, { mode: 0o600 });
}

/** A stamp stays as long as its log, since this start may fail too and leave that log behind. */
export function removeStampWithoutLog(path: string): void {
  if (![path, `${path}-wal`].every(isFilled)) removeStamp(path);
}

export function removeStamp(path: string): void {
  rmSync(stampPathOf(path), { force: true });
}

/** For before opening: closing a file drops the locks that SQLite holds on it in this process. */
export function refuseForeignLog(path: string): void {
  const log = `${path}-wal`;
  if (![path, log, stampPathOf(path)].every(isFilled)) return;
  if (readFileSync(stampPathOf(path), "utf8").split("\n").includes(stampInHeaderOf(path))) return;
  throw new RemitError(
    `${path} was replaced, but ${log} belongs to the file that was there before and would overwrite it.`,
    `Move ${log} and ${path}-shm away, then start Remit. If you replaced nothing, keep them and delete ${stampPathOf(path)}.`,
  );
}

function stampInHeaderOf(path: string): string {
  const header = Buffer.alloc(HEADER_BYTES);
  const file = openSync(path, "r");
  readSync(file, header);
  closeSync(file);
  return `${header.readInt32BE(SCHEMA_VERSION_AT)} ${header.readInt32BE(USER_VERSION_AT)}`;
}
