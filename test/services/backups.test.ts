// Runs the commands of docs/operations.md as they are written there.
import { execFile } from "node:child_process";
import { chmodSync, copyFileSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "@jest/globals";
import { WEBHOOK_PATH } from "../../app/config.js";
import { type GitHub, type Repository, startGitHub } from "../stand-in/index.js";
import { appEnvironment } from "../support/app.js";
import { remit, ROOT } from "../support/run.js";
import { endAllServing, type Serving, startServing } from "../support/serving.js";
import { createStore } from "../support/stores.js";

const MANUAL = readFileSync(join(ROOT, "docs/operations.md"), "utf8");
const TITLES = "select title from pulls order by number";

let github: GitHub;
let repository: Repository;
let cwd: string;
let env: Record<string, string>;

beforeAll(async () => {
  github = await startGitHub();
  repository = github.createRepository();
});
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "remit-backups-"));
  env = { ...appEnvironment(github), DATABASE_PATH: "remit.db", LOG_LEVEL: "info" };
});
afterEach(async () => {
  await endAllServing();
  rmSync(cwd, { recursive: true });
});
afterAll(() => github.close());

async function shell(script: string): Promise<string> {
  const options = { cwd, env: { ...env, PATH: process.env.PATH } };
  return (await promisify(execFile)("sh", ["-ec", `umask 022\n${script}`], options)).stdout;
}

function follow(heading: string): Promise<string> {
  const section = MANUAL.split(`### ${heading}\n`)[1];
  return shell(/```sh\n([^`]*)```/.exec(section)![1]);
}

const start = () => startServing([], cwd, env);
const modeOf = (file: string) => statSync(join(cwd, file)).mode & 0o777;
const storedInSqlite = () => shell(`sqlite3 -readonly remit.db "${TITLES}"`);

async function review(app: Serving, title: string): Promise<void> {
  const worked = app.printed(/Worked a job/);
  const pull = repository.openPull({ title });
  await github.deliver(app.url + WEBHOOK_PATH, github.events.pullRequest(pull, "opened"));
  await worked;
}

/** Leaves a backup that holds one pull request, and the store of a killed process that holds two. */
async function backUpAndCrash(backUp: () => Promise<unknown>): Promise<void> {
  const app = await start();
  await review(app, "Before");
  await backUp();
  await review(app, "After");
  await app.end();
}

test("SQLite is backed up in private and restored", async () => {
  writeFileSync(join(cwd, "remit-backup.db"), "", { mode: 0o644 });
  await backUpAndCrash(() => follow("Back up SQLite"));
  expect(modeOf("remit-backup.db")).toBe(0o600);

  await follow("Restore SQLite");
  await review(await start(), "Restored");
  expect(await storedInSqlite()).toBe("Before\nRestored\n");
});

test.each([
  ["as documented", () => follow("Back up SQLite")],
  ["by vacuum", () => shell(`sqlite3 remit.db "vacuum into 'remit-backup.db'"`)],
])("a backup made %s is refused beside the old log", async (_how, backUp) => {
  await backUpAndCrash(backUp);
  copyFileSync(join(cwd, "remit-backup.db"), join(cwd, "remit.db"));
  const { status, stderr } = await remit(["serve"], { cwd, env });
  expect([status, stderr]).toEqual([2, expect.stringContaining("Move remit.db-wal and")]);

  await shell("rm remit.db-wal remit.db-shm");
  await start();
  expect(await storedInSqlite()).toBe("Before\n");
});

test("a crash alone loses nothing, even if the files move, and they end up private", async () => {
  await backUpAndCrash(() => follow("Back up SQLite"));
  await shell("mkdir moved && cp remit.db* moved");
  const files = readdirSync(join(cwd, "moved")).map((name) => `moved/${name}`);
  for (const file of files) chmodSync(join(cwd, file), 0o644);

  env.DATABASE_PATH = "moved/remit.db";
  await start();
  expect(await shell(`sqlite3 -readonly moved/remit.db "${TITLES}"`)).toBe("Before\nAfter\n");
  expect(files.map(modeOf)).toEqual([0o600, 0o600, 0o600, 0o600, 0o600]);
});

test("PostgreSQL is backed up in private and restored", async () => {
  const [old, empty] = [await createStore("postgres"), await createStore("postgres")];
  try {
    Object.assign(env, old.environment);
    await backUpAndCrash(() => follow("Back up PostgreSQL"));
    expect(modeOf("remit-backup.sql")).toBe(0o600);

    Object.assign(env, empty.environment);
    await follow("Restore PostgreSQL");
    await review(await start(), "Restored");
    expect(await shell(`psql -Atc "${TITLES}" "$DATABASE_URL"`)).toBe("Before\nRestored\n");
  } finally {
    await endAllServing();
    await Promise.all([old.remove(), empty.remove()]);
  }
});
