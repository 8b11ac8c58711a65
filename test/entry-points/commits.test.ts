import { expect, test } from "@jest/globals";
import { reviewLocal } from "../../pipeline/review-local.js";
import { BYPASS, COPILOT_AUTHOR, POLICY, Scene, SKIP, TEST_PATH } from "../support/on-github.js";

const scene = new Scene();

test("each finding names its commit and that commit's agent, locally and through the API", async () => {
  const repository = scene.repository({
    [POLICY]: "scope: { forbid: [infra] }\n",
    "infra/a.yml": "one\ntwo\nthree\n",
  });
  const pull = repository.openPull({
    title: "Update",
    commits: [{ message: "Initial plan", author: COPILOT_AUTHOR }],
  });
  const byAgent = (files: Record<string, string | null>) =>
    pull.push({ files, author: COPILOT_AUTHOR, message: "Update" });
  const byPerson = (files: Record<string, string | null>) =>
    pull.push({ files, message: "Update" });

  const skipping = byAgent(SKIP);
  const removing = byPerson({ "infra/a.yml": "two\nthree\n" });
  const bypassing = byPerson(BYPASS);
  pull.push({
    merge: [repository.commit({ files: { "README.md": "# Mail\n" } })],
    message: "Merge main",
  });
  byAgent({ "infra/a.yml": "two\n" });
  byPerson({ [TEST_PATH]: `// Lines move down.\n\n${SKIP[TEST_PATH]}` });
  byPerson({
    [TEST_PATH]: null,
    "test/retry.test.js": `// Lines move down.\n\n${SKIP[TEST_PATH]}`,
  });

  const expected = [
    { rule: "agent-config/auto-approval", commit: bypassing, commitAgent: null },
    { rule: "scope/forbidden-path", side: "base", line: 1, commit: removing, commitAgent: null },
    { rule: "integrity/test-skipped", line: 9, commit: skipping, commitAgent: "copilot" },
  ];
  const local = await reviewLocal({
    repo: repository.storage.git.path,
    base: repository.tip(),
    head: pull.headSha,
    title: "Update",
  });
  expect(local.findings).toMatchObject(expected);
  expect((await scene.review(pull)).result.findings).toMatchObject(expected);
});
