import { expect, test } from "@jest/globals";
import { BYPASS, checkOf, ENFORCE, Scene, summaryOf } from "../support/on-github.js";

const scene = new Scene("Enterprise Server");

test("a server that knows only API version 2022-11-28 gets a whole review", async () => {
  const pull = scene.agentPull(scene.repository(ENFORCE), BYPASS);
  const { result, publication } = await scene.review(pull);
  expect(scene.github.url).toMatch(/\/api\/v3$/);
  expect([result.complete, publication]).toEqual([true, "posted"]);
  expect(checkOf(pull)?.conclusion).toBe("failure");
  expect(summaryOf(pull)).toContain(result.findings[0]?.id);
});
