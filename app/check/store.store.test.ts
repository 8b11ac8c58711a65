import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "@jest/globals";
import { sql } from "kysely";
import { createStore, STORE_UNDER_TEST, type TestStore } from "../../test/support/stores.js";
import { createLog } from "../log.js";
import { openStorage, type Storage } from "../storage.js";
import { readNote, writeNote } from "../store/notes.js";
import { openSqlite } from "../store/sqlite.js";
import { checkStore } from "./store.js";

const APP_ID = 4242;
let empty: TestStore;
let running: Storage | undefined;

beforeEach(async () => void (empty = await createStore()));
afterEach(async () => {
  await stop();
  await empty.remove();
});

async function start() {
  running = await openStorage({ store: empty.store, appId: APP_ID }, createLog("silent"));
  return running.db;
}

async function stop() {
  await running?.close();
  running = undefined;
}

async function check(appId = APP_ID, store = empty.store): Promise<string> {
  const outcomes = await checkStore({ store, appId });
  return outcomes.map(({ status, text }) => `${status}: ${text}`).join("\n");
}

test("an empty store passes, and stays empty", async () => {
  expect(await check()).not.toContain("problem");
  expect(await check()).toContain("at its first start");
});

test("a store that is in use is read, and goes on working", async () => {
  const db = await start();
  expect(await check()).toContain("ok: It is up to date, and belongs to this App.");
  await writeNote(db, "app-id", "7");
  expect(await check()).toContain("problem: The database belongs to App 7");
});

test("a migration that is due is left to the server, and an unknown one is a problem", async () => {
  const db = await start();
  await sql`delete from kysely_migration`.execute(db);
  expect(await check()).toContain("The next start applies");
  expect((await sql`select name from kysely_migration`.execute(db)).rows).toEqual([]);

  await sql`insert into kysely_migration values ('9999-later', '2999-01-01T00:00:00Z')`.execute(db);
  expect(await check()).toContain("problem: It has the migration 9999-later");
});

(STORE_UNDER_TEST === "sqlite" ? describe : describe.skip)("SQLite", () => {
  const beside = (name: string) => join(dirname(empty.store.location), name);
  const checkFile = (name: string) => check(APP_ID, { kind: "sqlite", location: beside(name) });
  const files = () => readdirSync(beside(".")).map((name) => [name, readFileSync(beside(name))]);

  /** The files as a killed process leaves them. */
  function copyWhileRunning(endings: string[]) {
    for (const ending of endings)
      copyFileSync(beside(`remit.db${ending}`), beside(`copy${ending}`));
  }

  test("a stopped store is left byte for byte, with no new file", async () => {
    await start();
    await stop();
    copyWhileRunning([""]);
    const before = files();
    expect(await checkFile("copy")).toContain("belongs to this App");
    expect(files()).toEqual(before);
  });

  test("a crashed store is read with its log, which is left as it is", async () => {
    await writeNote(await start(), "app-id", "7");
    copyWhileRunning(["", "-wal", ".stamp"]);
    const contents = () => ["copy", "copy-wal"].map((name) => readFileSync(beside(name)));
    const before = contents();
    expect(await checkFile("copy")).toContain("belongs to App 7");
    expect(contents()).toEqual(before);
  });

  test("a backup beside another file's log is a problem", async () => {
    const db = await start();
    await sql`vacuum into ${beside("copy")}`.execute(db);
    await writeNote(db, "app-id", "7");
    copyWhileRunning(["-wal", ".stamp"]);
    expect(await checkFile("copy")).toMatch(/problem: .*copy was replaced/);
  });

  test("so it is after a start that got no further than opening the crashed store", async () => {
    const db = await start();
    await sql`vacuum into ${beside("backup")}`.execute(db);
    await writeNote(db, "app-id", "7");
    copyWhileRunning(["", "-wal", ".stamp"]);

    const opened = openSqlite(beside("copy"));
    try {
      await readNote(opened, "app-id");
      for (const ending of ["-wal", ".stamp"])
        copyFileSync(beside(`copy${ending}`), beside(`backup${ending}`));
    } finally {
      await opened.destroy();
    }
    expect(await checkFile("backup")).toMatch(/problem: .*backup was replaced/);
  });

  test("a file that is no database, or that everyone can read, is named", async () => {
    writeFileSync(beside("remit.db"), "Not a database. ".repeat(100));
    chmodSync(beside("remit.db"), 0o644);
    expect(await check()).toMatch(/warning: Every user.*\nproblem: .*not a database/);
    expect(await checkFile("remit.db/inside.db")).toMatch(/^problem: .*cannot be written/);
  });
});

(STORE_UNDER_TEST === "postgres" ? describe : describe.skip)("PostgreSQL", () => {
  function checkWith(change: (url: URL) => void) {
    const url = new URL(empty.store.location);
    change(url);
    return check(APP_ID, { kind: "postgres", location: url.href });
  }

  test("a database that is read-only or missing is a problem", async () => {
    const readOnly = "-c default_transaction_read_only=on";
    expect(await checkWith((url) => url.searchParams.set("options", readOnly))).toContain(
      "problem: The database is read-only.",
    );
    expect(await checkWith((url) => (url.pathname += "_x"))).toMatch(/^problem: .*does not exist/);
  });
});
