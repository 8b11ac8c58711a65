import type { Logger } from "pino";
import { describeError, RemitError } from "../core/errors.js";
import type { Config } from "./config.js";
import { embeddedQueue } from "./queue/embedded.js";
import type { Queue } from "./queue/queue.js";
import { sharedQueue } from "./queue/shared.js";
import { migrate } from "./store/migrate.js";
import { readNote, writeNote } from "./store/notes.js";
import { connectPostgres, openPostgres } from "./store/postgres.js";
import type { Database } from "./store/schema.js";
import { openSqlite } from "./store/sqlite.js";

export interface Storage {
  db: Database;
  queue: Queue;
  close: () => Promise<void>;
}

/** Opens the store, brings it up to date, and starts the queue that goes with it. */
export async function openStorage(
  { store, appId }: Pick<Config, "store" | "appId">,
  log: Logger,
): Promise<Storage> {
  let db: Database | undefined;
  try {
    const pool = store.kind === "postgres" ? connectPostgres(store.location, log) : null;
    db = pool ? openPostgres(pool) : openSqlite(store.location);
    await db.selectNoFrom((eb) => eb.lit(1).as("one")).execute();
    await migrate(db, store.kind);
    await claimForApp(db, appId);
    return storageOf(db, pool ? await sharedQueue(db, pool, log) : embeddedQueue(db));
  } catch (error) {
    await db?.destroy();
    if (error instanceof RemitError) throw error;
    throw new RemitError(
      `The database could not be opened: ${describeError(error)}`,
      store.kind === "postgres"
        ? "Check DATABASE_URL, and that PostgreSQL is running."
        : `Check that ${store.location} is Remit's database and that it may be written.`,
      { cause: error },
    );
  }
}

function storageOf(db: Database, queue: Queue): Storage {
  const close = async () => {
    await queue.close();
    await db.destroy();
  };
  return { db, queue, close };
}

/** Under another App, every stored installation would look uninstalled and be deleted. */
async function claimForApp(db: Database, appId: number): Promise<void> {
  const owner = await readNote(db, "app-id");
  if (owner === null) await writeNote(db, "app-id", String(appId));
  else if (owner !== String(appId)) {
    throw new RemitError(
      `The database belongs to App ${owner}, but APP_ID is ${appId}.`,
      "Correct APP_ID, or give this App a database of its own.",
    );
  }
}
