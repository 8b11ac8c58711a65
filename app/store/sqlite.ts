import { chmodSync, closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { Kysely, type LogConfig, SqliteDialect } from "kysely";
import Sqlite from "libsql";
import { RemitError } from "../../core/errors.js";
import type { Database, Tables } from "./schema.js";
import { refuseForeignLog, removeStamp, removeStampWithoutLog } from "./stamp.js";
import { troubleOf } from "./trouble.js";

export const IN_MEMORY = ":memory:";

const WAIT_FOR_LOCKS = "busy_timeout = 5000";
const SETTINGS = [
  WAIT_FOR_LOCKS,
  "journal_mode = wal",
  // A webhook is answered only once its job would survive a power cut.
  "synchronous = full",
  "foreign_keys = on",
  "secure_delete = on",
];

const PRIVATE = 0o600;
const OPEN_TO_ALL = 0o007;

export function openSqlite(path: string, log?: LogConfig): Database {
  const lock = path === IN_MEMORY ? null : claimFile(path);
  const connection = new Sqlite(path);
  for (const setting of SETTINGS) connection.exec(`pragma ${setting}`);

  function close(): void {
    try {
      connection.exec("pragma wal_checkpoint(truncate)");
      if (lock) removeStamp(path);
    } catch (error) {
      // On a full disk the log stays, with all its data, and the next start reads it.
      if (!troubleOf(error)) throw error;
    } finally {
      connection.close();
      if (lock) release(lock);
    }
  }
  return databaseOver(connection, close, log);
}

/** Changes nothing and takes no claim, so a server may be running. */
export function openSqliteToRead(path: string): Database {
  refuseForeignLog(path);
  // Without a log, even a reader would create one and leave it behind.
  const mode = existsSync(`${path}-wal`) ? "mode=ro" : "immutable=1";
  const connection = new Sqlite(`${pathToFileURL(path).href}?${mode}`);
  connection.exec(`pragma ${WAIT_FOR_LOCKS}`);
  return databaseOver(connection, () => connection.close());
}

/** The store's files that any user of the machine can reach. Sharing with a group is left alone. */
export function listExposedFiles(path: string): string[] {
  return ["", "-wal", "-shm", ".lock", ".stamp"]
    .map((ending) => path + ending)
    .filter((file) => (statSync(file, { throwIfNoEntry: false })?.mode ?? 0) & OPEN_TO_ALL);
}

function databaseOver(connection: Sqlite.Database, close: () => void, log?: LogConfig): Database {
  const database = {
    prepare: (query: string) => connection.prepare(query),
    close,
    // SQLite rolls back by itself on a full disk. A second rollback would fail, and hide the cause.
    get inTransaction() {
      return connection.inTransaction;
    },
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }), log });
}

/** Two processes would publish one pull request at once. The system frees this lock on any exit. */
function claimFile(path: string): Sqlite.Database {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  createPrivate(`${path}.lock`);
  const lock = new Sqlite(`${path}.lock`);
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    if (troubleOf(error)) throw error;
    throw new RemitError(
      `Another Remit is using ${path}.`,
      "Stop it, or set DATABASE_URL to share a PostgreSQL database between processes.",
      { cause: error },
    );
  }
  try {
    refuseForeignLog(path);
    removeStampWithoutLog(path);
    // It will hold excerpts of private code. SQLite gives its log the same mode.
    createPrivate(path);
    listExposedFiles(path).forEach(makePrivate);
  } catch (error) {
    release(lock);
    throw error;
  }
  return lock;
}

function release(lock: Sqlite.Database): void {
  lock.exec("rollback");
  lock.close();
}

function createPrivate(file: string): void {
  if (!existsSync(file)) closeSync(openSync(file, "a", PRIVATE));
}

function makePrivate(file: string): void {
  try {
    chmodSync(file, PRIVATE);
  } catch {
    // It is another user's, or its file system has no modes. `remit serve --check` names it.
  }
}
