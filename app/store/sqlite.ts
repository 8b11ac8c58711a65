import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, SqliteDialect } from "kysely";
import Sqlite from "libsql";
import { RemitError } from "../../core/errors.js";
import type { Database, Tables } from "./schema.js";

export const IN_MEMORY = ":memory:";

const SETTINGS = [
  "busy_timeout = 5000",
  "journal_mode = wal",
  // A webhook is answered only once its job would survive a power cut.
  "synchronous = full",
  "foreign_keys = on",
  "secure_delete = on",
];

export function openSqlite(path: string): Database {
  const lock = path === IN_MEMORY ? null : claimFile(path);
  const connection = new Sqlite(path);
  for (const setting of SETTINGS) connection.exec(`pragma ${setting}`);
  const database = {
    prepare: (query: string) => connection.prepare(query),
    close: () => {
      connection.exec("pragma wal_checkpoint(truncate)");
      connection.close();
      lock?.exec("rollback");
      lock?.close();
    },
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}

/** Two processes would publish one pull request at once. The system frees this lock on any exit. */
function claimFile(path: string): Sqlite.Database {
  mkdirSync(dirname(path), { recursive: true });
  const lock = new Sqlite(`${path}.lock`);
  try {
    lock.exec("begin exclusive");
  } catch (error) {
    lock.close();
    throw new RemitError(
      `Another Remit is using ${path}.`,
      "Stop it, or set DATABASE_URL to share a PostgreSQL database between processes.",
      { cause: error },
    );
  }
  // It will hold excerpts of private code.
  closeSync(openSync(path, "a", 0o600));
  return lock;
}
