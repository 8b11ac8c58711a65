import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { sql } from "kysely";
import { type GitHub, startGitHub } from "../stand-in/index.js";
import { appEnvironment, startApp, type TestApp } from "../support/app.js";
import { REMIT } from "../support/run.js";
import { createStore, type TestStore } from "../support/stores.js";

const logged: string[] = [];
let github: GitHub;
let store: TestStore;
let app: TestApp;

beforeAll(async () => {
  [github, store] = await Promise.all([startGitHub(), createStore("sqlite")]);
  const logTo = { write: (line: string) => logged.push(line) };
  app = await startApp(github, { ...store.environment, LOG_LEVEL: "warn" }, { logTo });
});
afterAll(async () => {
  await app.stop();
  await Promise.all([github.close(), store.remove()]);
});

const pragma = (setting: string) => sql.raw(`pragma ${setting}`).execute(app.service.db);

async function readiness(): Promise<string> {
  const answer = await fetch(`${app.url}/readyz`);
  return `${answer.status} ${(await answer.text()).trim()}`;
}

test("a full store is not ready, says why, and recovers when there is room", async () => {
  const repository = github.createRepository();
  const event = github.events.pullRequest(repository.openPull(), "opened");
  // Too long for the room that is left in a page. A short note still fits there.
  Object.assign(event.payload.pull_request, { title: "long ".repeat(2000) });
  expect(await readiness()).toBe("200 ok");

  // SQLite keeps the size that the file has, and then fails as on a full disk.
  await pragma("max_page_count = 1");
  expect((await github.deliver(app.webhookUrl, event)).status).toBe(500);
  expect(logged.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      msg: "A request failed",
      err: expect.objectContaining({
        cause: "the database's disk is full",
        nextStep: expect.stringContaining("Free space"),
      }),
    }),
  );
  expect(logged.join("")).not.toContain("cannot rollback");
  expect(await readiness()).toBe("503 the database's disk is full");
  expect(await readiness()).toBe("503 the database's disk is full");

  await pragma("max_page_count = 1000000");
  expect(await readiness()).toBe("200 ok");
  await app.handle(event);
  expect(repository.allCheckRuns).toMatchObject([{ conclusion: "success" }]);
});

test("a store that only answers reads is not ready", async () => {
  await pragma("query_only = on");
  await expect(app.service.health.test(app.service.db, 0)).rejects.toMatchObject({
    code: "SQLITE_READONLY",
  });
  expect(await readiness()).toBe("503 the database is read-only");
  await pragma("query_only = off");
  expect(await readiness()).toBe("200 ok");
});

test("a log file that cannot grow stops nothing, and gets its lines once it can", async () => {
  const log = `${store.store.location}.log`;
  writeFileSync(log, "x".repeat(2 ** 20));
  const caughtUp = new Promise<void>((resolve) => {
    github.faults.before({ path: "/installation/repositories" }, resolve);
  });
  github.createRepository({ owner: "caught-up" });

  // The limit is below the file's size, in either unit that shells use.
  const command = ["-c", 'ulimit -f 512 && exec "$@"', "sh", process.execPath, REMIT, "serve"];
  const env = { ...appEnvironment(github), LOG_LEVEL: "info", REMIT_CATCH_UP_MINUTES: "30" };
  const child = spawn("/bin/sh", command, { env, stdio: ["ignore", openSync(log, "a"), "ignore"] });
  const exited = once(child, "exit");
  await Promise.race([caughtUp, exited]);
  truncateSync(log);
  child.kill("SIGTERM");
  expect(await exited).toEqual([0, null]);
  expect(readFileSync(log, "utf8")).toMatch(/Listening[^]*Stopped/);
});
