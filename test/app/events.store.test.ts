import { expect, test } from "@jest/globals";
import { CLEAN, conclusionsOf, forbidden, newestCheckOf, Scene } from "./scene.js";

const scene = new Scene({ REMIT_CONCURRENCY: "2" });
const analyses = () => scene.github.requestsTo({ path: "/files" }).length;

test("an opened pull request gets a check, comments and a stored result", async () => {
  const pull = await scene.open(forbidden(2));
  expect(conclusionsOf(pull)).toEqual(["failure"]);
  expect([pull.comments.length, pull.reviewComments.length]).toEqual([1, 1]);
  expect(await scene.rowOf(pull)).toMatchObject({
    title: "Tune the queue",
    author: "contributor",
    state: "open",
    verdict: "block",
    is_complete: 1,
    published_head: pull.headSha,
  });
});

test("a repeated delivery reviews and writes nothing", async () => {
  const pull = await scene.open(forbidden(2));
  scene.github.clearRequests();
  await scene.app.handle(scene.github.events.pullRequest(pull, "opened"));
  expect([analyses(), scene.github.writes.length]).toEqual([0, 0]);
});

test("a burst of pushes, delivered backwards, is one review of the newest head", async () => {
  const pull = await scene.open(CLEAN);
  const pushes = [2, 3, 4, 5].map((replicas) => scene.push(pull, forbidden(replicas)));
  scene.github.clearRequests();
  await scene.app.handle(...pushes.toReversed());
  expect(analyses()).toBe(1);
  expect(pull.repository.allCheckRuns.map(({ headSha }) => headSha).slice(1)).toEqual([
    pull.headSha,
  ]);
});

test("a late event from before a force-push does not stand in for the newest head", async () => {
  const pull = await scene.open(CLEAN);
  const late = scene.push(pull, { "notes.txt": "More.\n" });
  pull.forcePush({ files: forbidden(2) });
  await scene.app.handle(late);
  expect(conclusionsOf(pull)).toEqual(["failure"]);
});

test("a head that the API shows later than the event is still reviewed", async () => {
  const pull = await scene.open(CLEAN);
  const push = scene.push(pull, forbidden(2));
  pull.lag(2);
  await scene.app.handle(push);
  expect(conclusionsOf(pull)).toEqual(["failure"]);
});

test("an edit and a reopening are reviewed again, and closing is only recorded", async () => {
  const { app, github } = scene;
  const pull = await scene.open(CLEAN);
  pull.edit({ title: "Add notes" });
  await app.handle(github.events.pullRequest(pull, "edited"));
  expect(analyses()).toBe(2);

  pull.close();
  await app.handle(github.events.pullRequest(pull, "closed"));
  expect(await scene.rowOf(pull)).toMatchObject({ title: "Add notes", state: "closed" });
  expect(analyses()).toBe(2);

  pull.reopen();
  await app.handle(github.events.pullRequest(pull, "reopened"));
  expect(await scene.rowOf(pull)).toMatchObject({ state: "open", closed_at: null });
  expect(analyses()).toBe(3);
});

test("the button, the check and the suite each rerun a fork's review", async () => {
  const { app, github } = scene;
  const pull = scene.repository().openPull({ fork: true, files: forbidden(2) });
  await app.handle(github.events.pullRequest(pull, "opened"));
  await app.handle(github.events.checkRunAction(newestCheckOf(pull), "rerun"));
  await app.handle(github.events.checkRunRerequested(newestCheckOf(pull)));
  await app.handle(github.events.checkSuiteRerequested(newestCheckOf(pull)));
  await app.handle(github.events.checkRunAction(newestCheckOf(pull), "another-button"));
  expect(conclusionsOf(pull)).toEqual(["failure", "failure", "failure", "failure"]);
  expect([pull.comments.length, pull.reviewComments.length]).toEqual([1, 1]);
});

test("a merge group gets its pull request's result, and can be run again", async () => {
  const { app, github } = scene;
  const pull = await scene.open(forbidden(2));
  const group = github.events.mergeGroup(pull);
  const sha = group.payload.merge_group.head_sha;
  await app.handle(group);
  await app.handle(github.events.checkRunRerequested(pull.repository.checkRuns(sha)[0]));
  expect(conclusionsOf(pull, sha)).toEqual(["failure", "failure"]);
});

test("two pull requests that arrive together with one head share the stricter check", async () => {
  const { app, github } = scene;
  const repository = scene.repository();
  const strict = repository.openPull({ head: "shared", files: forbidden(2) });
  repository.commit({ branch: "lax", from: "main", files: { ".github/remit.yml": "{}\n" } });
  const lax = repository.openPull({ head: "shared", base: "lax" });
  await app.handle(...[strict, lax].map((pull) => github.events.pullRequest(pull, "opened")));
  expect(newestCheckOf(lax)).toMatchObject({ conclusion: "failure", externalId: "pulls:1,2" });
});

test("a finding that a push removes is recorded as fixed", async () => {
  const pull = await scene.open(forbidden(2));
  pull.forcePush({ files: CLEAN });
  await scene.app.handle(scene.github.events.pullRequest(pull, "synchronize"));
  const findings = scene.db.selectFrom("findings").select(["rule", "outcome"]);
  expect(await findings.where("repository_id", "=", pull.repository.id).execute()).toEqual([
    { rule: "scope/forbidden-path", outcome: "fixed" },
  ]);
});

test("an agent's mark is remembered after a force-push drops it", async () => {
  const { app, github } = scene;
  const message = "Add notes\n\nCo-authored-by: Claude <noreply@anthropic.com>";
  const pull = scene.repository().openPull({ commits: [{ message, files: CLEAN }] });
  await app.handle(github.events.pullRequest(pull, "opened"));
  pull.forcePush({ message: "Add notes", files: CLEAN });
  await app.handle(github.events.pullRequest(pull, "synchronize"));
  expect(await scene.rowOf(pull)).toMatchObject({
    agent: "claude-code",
    reviewed_head: pull.headSha,
  });
});
