import { beforeEach, expect, test } from "@jest/globals";
import { BYPASS, checkOf, ENFORCE, Scene, SKIP, summaryOf } from "../support/on-github.js";

const scene = new Scene();

beforeEach(() => {
  scene.github.assumptions.pullsCreateLabels = false;
});

test("a label that may not be created is explained in the summary, until someone creates it", async () => {
  const pull = scene.agentPull(scene.repository(), BYPASS);
  expect(await scene.review(pull)).toMatchObject({ publication: "posted", isProvisional: false });
  expect([...pull.labels]).toEqual([]);
  expect(summaryOf(pull)).toMatch(/`remit: blocked`.*Create it/);

  pull.repository.labels.add("remit: blocked");
  await scene.review(pull);
  expect([...pull.labels]).toEqual(["remit: blocked"]);
  expect(summaryOf(pull)).not.toContain("remit: blocked");
  expect(pull.comments).toHaveLength(1);
});

test("a token that may write issues creates the label", async () => {
  const pull = scene.agentPull(scene.repository(), BYPASS);
  const permissions = { issues: "write", pull_requests: "write", checks: "write" } as const;
  await scene.review(pull, scene.github.tokens.actions(pull.repository, { permissions }));
  expect([...pull.labels]).toEqual(["remit: blocked"]);
});

test("a refused label does not leave an outdated one standing", async () => {
  const pull = scene.agentPull(scene.repository(), { ...BYPASS, ...SKIP });
  pull.repository.labels.add("remit: blocked");
  await scene.review(pull);
  expect([...pull.labels]).toEqual(["remit: blocked"]);

  pull.push({ files: { ".claude/settings.json": null } });
  await scene.review(pull);
  expect([...pull.labels]).toEqual([]);
});

test("a refused label does not keep off one that exists", async () => {
  const pull = scene.agentPull(scene.repository(), { ...BYPASS, ".mcp.json": "{ not JSON" });
  pull.repository.labels.add("remit: incomplete");
  await scene.review(pull);
  expect([...pull.labels]).toEqual(["remit: incomplete"]);
});

test.each([
  [422, false],
  [502, true],
  [429, true],
])("status %i for a label spoils neither check nor summary", async (status, isProvisional) => {
  const pull = scene.agentPull(scene.repository(ENFORCE), SKIP);
  scene.github.faults.answer({ path: "/labels" }, { status, times: Infinity });
  expect(await scene.review(pull)).toMatchObject({ publication: "posted", isProvisional });
  expect(checkOf(pull)?.title).toContain("1 finding needs a decision");
  expect(summaryOf(pull)).toContain("is now skipped");
});
