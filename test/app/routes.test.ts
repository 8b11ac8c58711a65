import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { sql } from "kysely";
import { type GitHub, type PullRequest, startGitHub } from "../stand-in/index.js";
import { startApp, type TestApp } from "../support/app.js";

const METRICS_TOKEN = "m".repeat(20);
const logged: string[] = [];
let github: GitHub;
let app: TestApp;
let pull: PullRequest;

beforeAll(async () => {
  github = await startGitHub();
  const logTo = { write: (line: string) => logged.push(line) };
  app = await startApp(github, { METRICS_TOKEN, LOG_LEVEL: "debug" }, { logTo });
  pull = github.createRepository().openPull({ title: "A private title" });
});
afterAll(async () => {
  await app.stop();
  await github.close();
});

const opened = () => github.events.pullRequest(pull, "opened");

test("a webhook that is unsigned, wrongly signed or too large is refused", async () => {
  const huge = { ...opened(), payload: { ...opened().payload, filler: "x".repeat(6_000_000) } };
  const answers = [
    await fetch(app.webhookUrl, { method: "POST", body: "{}" }),
    await github.deliver(app.webhookUrl, opened(), { secret: "development" }),
    await github.deliver(app.webhookUrl, huge),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 401, 413]);
  expect(await app.service.db.selectFrom("installations").selectAll().execute()).toEqual([]);
});

test("a webhook whose job cannot be stored is not answered as taken", async () => {
  await sql`pragma query_only = on`.execute(app.service.db);
  const { status } = await github.deliver(app.webhookUrl, opened());
  await sql`pragma query_only = off`.execute(app.service.db);
  expect(status).toBe(500);
});

test("the log tells of failures, without secrets or payloads", async () => {
  github.faults.answer({ path: "/pulls/1" }, { status: 502, times: 3 });
  await app.handle(opened());
  const { token } = await app.service.clients.optionsFor(pull.repository.installationId);

  expect(logged.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ msg: "A job failed", err: expect.objectContaining({ status: 502 }) }),
  );
  const { webhookSecret, clientSecret } = github.app;
  for (const secret of [token, webhookSecret, clientSecret, "PRIVATE KEY", pull.title]) {
    expect(logged.join("")).not.toContain(secret);
  }
});

test("health is open, and metrics need their token", async () => {
  await app.handle(opened());
  const statusOf = async (path: string) => (await fetch(app.url + path)).status;
  expect(await Promise.all(["/healthz", "/readyz", "/metrics"].map(statusOf))).toEqual([
    200, 200, 401,
  ]);
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const metrics = await (await fetch(`${app.url}/metrics`, { headers })).text();
  expect(metrics).toContain("remit_jobs_waiting 0");
  expect(metrics).toContain('remit_reviews_total{verdict="allow",complete="true"} 1');
});

test("someone who withdraws the App's authorisation is signed out", async () => {
  const { db } = app.service;
  const session = { login: "reader", sealed: "", expires_at: "2999-01-01T00:00:00.000Z" };
  const rows = [1, 2].map((user_id) => ({ ...session, user_id, id_hash: `hash-${user_id}` }));
  await db.insertInto("sessions").values(rows).execute();
  const payload = { action: "revoked", sender: { id: 1 } };
  await app.handle({ name: "github_app_authorization", payload });
  expect(await db.selectFrom("sessions").select("user_id").execute()).toEqual([{ user_id: 2 }]);
});
