import { randomUUID } from "node:crypto";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "libsql";
import pg from "pg";
import type { Config } from "../../app/config.js";

type Kind = Config["store"]["kind"];

export interface TestStore {
  store: Config["store"];
  /** The same, as the App's settings. */
  environment: Record<string, string>;
  remove: () => Promise<void>;
}

/** `*.store.test.ts` files run on SQLite under `npm test`, and on PostgreSQL under `test:services`. */
export const STORE_UNDER_TEST: Kind =
  process.env.REMIT_TEST_STORE === "postgres" ? "postgres" : "sqlite";

/** An empty database. */
export async function createStore(kind = STORE_UNDER_TEST): Promise<TestStore> {
  if (kind === "sqlite") {
    const folder = await mkdtemp(join(tmpdir(), "remit-store-"));
    const location = join(folder, "remit.db");
    const remove = () => rm(folder, { recursive: true, force: true });
    return { store: { kind, location }, environment: { DATABASE_PATH: location }, remove };
  }

  const name = `remit_test_${randomUUID().replaceAll("-", "")}`;
  await administer(`create database ${name}`);
  const url = new URL(serverUrl());
  url.pathname = name;
  const remove = () => administer(`drop database ${name} with (force)`);
  return { store: { kind, location: url.href }, environment: { DATABASE_URL: url.href }, remove };
}

/** Fills an empty database with what the first release stored. */
export async function restoreFirstVersion(empty: TestStore): Promise<TestStore> {
  const { kind, location } = empty.store;
  const dump = await readFile(`fixtures/released/${kind}.sql`, "utf8");
  if (kind === "sqlite") {
    const file = new Sqlite(location);
    file.exec(`pragma foreign_keys = off; ${dump}`);
    file.close();
  } else {
    const client = new pg.Client(location);
    await client.connect();
    await client.query(dump).finally(() => client.end());
  }
  return empty;
}

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(serverUrl());
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

function serverUrl(): string {
  const url = process.env.TEST_DATABASE_URL;
  if (!url) throw new Error("TEST_DATABASE_URL is not set. Run this through its npm script.");
  return url;
}
