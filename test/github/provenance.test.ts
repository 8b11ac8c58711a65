import { expect, test } from "@jest/globals";
import { allPosted, Scene, SKIP } from "../support/on-github.js";

const scene = new Scene();
const LOG = "https://github.com/example-org/project/sessions/3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b";

test.each([
  ["claude-code", "Claude", "anthropic-code-agent", 242468646],
  ["codex", "Codex", "openai-code-agent", 242516109],
  ["claude-code", "Claude", "anthropic-code-agent", 7],
  ["codex", "Codex", "openai-code-agent", 7],
])("%s opens a pull request as %s, the App %s with id %d", async (agent, login, app, id) => {
  const email = `${id}+${login}@users.noreply.github.com`;
  const details = { id, email, name: `${app}[bot]`, graphqlLogin: app };
  const author = scene.github.addBot(login, details);
  const pull = scene.repository().openPull({
    author,
    title: "Update",
    commits: [
      { message: "Initial plan" },
      { files: SKIP, message: `Update\n\nAgent-Logs-Url: ${LOG}` },
    ],
  });
  const { result } = await scene.review(pull);
  expect(result.provenance).toMatchObject({ agent, level: "verified", logUrl: LOG });
  expect(result.findings).toMatchObject([{ commitAgent: agent }]);
  expect(allPosted(pull) + JSON.stringify(result)).not.toMatch(/copilot/i);
});

test("an agent that is disclosed but not named gets a full review, in plain words", async () => {
  const commits = [{ files: SKIP, message: "Update\n\nAssisted-by: LLM" }];
  const pull = scene.repository().openPull({ title: "Update", commits });
  const { result } = await scene.review(pull);
  expect(result).toMatchObject({ depth: "full", provenance: { agent: "unnamed" } });
  expect(allPosted(pull)).toContain("**Origin:** Unnamed agent (");
  expect(allPosted(pull)).not.toContain("by Unnamed");
});
