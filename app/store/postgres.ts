import { Kysely, type LogConfig, PostgresDialect } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import type { Database, Tables } from "./schema.js";

const CONNECT_TIMEOUT_MS = 5000;

export function connectPostgres(url: string, log: Logger): pg.Pool {
  const types = new pg.TypeOverrides();
  // Ids and counts stay far below 2^53, and SQLite gives them as numbers.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    application_name: "remit",
    types,
  });
  // Without listeners, a dropped connection would end the process. The pool makes a new one.
  pool.on("connect", (client) => {
    client.on("error", (error) => log.warn({ err: error }, "Lost a database connection"));
  });
  pool.on("error", () => undefined);
  return pool;
}

export function openPostgres(pool: pg.Pool, log?: LogConfig): Database {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), log });
}
