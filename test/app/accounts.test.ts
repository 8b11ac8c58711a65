import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { CALLBACK_PATH } from "../../app/config.js";
import { type GitHub, type PullRequest, startGitHub } from "../stand-in/index.js";
import { startApp, type TestApp } from "../support/app.js";
import { createStore, type TestStore } from "../support/stores.js";
import { Visitor } from "../support/visitor.js";
import { conclusionsOf } from "./scene.js";

const logged: string[] = [];
let github: GitHub;
let store: TestStore;
let app: TestApp;
let ours: PullRequest;
let theirs: PullRequest;

beforeEach(async () => {
  [github, store] = await Promise.all([startGitHub(), createStore()]);
  [ours, theirs] = ["Our-Org", "stranger"].map((owner) =>
    github.createRepository({ owner }).openPull(),
  );
});
afterEach(async () => {
  await app.stop();
  await Promise.all([github.close(), store.remove()]);
});

async function start(settings: Record<string, string>) {
  const logTo = { write: (line: string) => logged.push(line) };
  app = await startApp(github, { ...store.environment, LOG_LEVEL: "info", ...settings }, { logTo });
  await app.idle();
}

const stored = (table: "installations" | "repositories") =>
  app.service.db.selectFrom(table).select("id").execute();

test("a stranger's events are answered, logged and not stored", async () => {
  await start({ REMIT_ACCOUNTS: "our-org" });
  await app.handle(
    github.events.installation(theirs.repository, "created"),
    github.events.pullRequest(theirs, "opened"),
  );
  expect(github.requests).toEqual([]);
  expect(await stored("installations")).toEqual([]);
  expect(logged.join("")).toMatch(/"account":"stranger".*REMIT_ACCOUNTS/);

  await app.handle(github.events.pullRequest(ours, "opened"));
  expect(conclusionsOf(ours)).toEqual(["success"]);
});

test("catching up leaves a stranger's installation alone", async () => {
  await start({ REMIT_ACCOUNTS: "our-org", REMIT_CATCH_UP_MINUTES: "30" });
  expect([conclusionsOf(ours), conclusionsOf(theirs)]).toEqual([["success"], []]);
  expect(await stored("repositories")).toEqual([{ id: ours.repository.id }]);
  const path = `/${theirs.repository.installationId}/access_tokens`;
  expect(github.requestsTo({ path })).toEqual([]);
});

test("an account that leaves the list is hidden from the page, and its data is kept", async () => {
  await start({ REMIT_ACCOUNTS: "*", REMIT_CATCH_UP_MINUTES: "30" });
  expect(conclusionsOf(theirs)).toEqual(["success"]);
  await app.stop();
  await start({ REMIT_ACCOUNTS: "our-org", REMIT_CATCH_UP_MINUTES: "30" });

  github.oauth.callbackUrls.push(app.url + CALLBACK_PATH);
  github.oauth.browseAs("maintainer");
  const visitor = new Visitor(app.url);
  await visitor.get("/sign-in");
  expect((await visitor.get("/pulls/Our-Org/project/1")).status).toBe(200);
  expect((await visitor.get("/pulls/stranger/project/1")).status).toBe(404);
  expect(await stored("repositories")).toHaveLength(2);
});
