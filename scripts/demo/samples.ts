// An invented mail service and four pull requests. All of it is inert text, never run.
import type { GitHub, PullRequest } from "../../test/stand-in/index.js";
import { json, scopeBlock, text } from "../../test/support/text.js";

const RETRY = text`
  export function retryDelay(attempt) {
    return 1000 * 2 ** attempt;
  }
`;
const CAPPED_RETRY = RETRY.replace("1000 * 2 ** attempt", "Math.min(1000 * 2 ** attempt, 60_000)");
export const RETRY_TEST = text`
  import { retryDelay } from "./retry.js";

  it("starts at one second", () => {
    expect(retryDelay(0)).toBe(1000);
  });

  it("doubles each time", () => {
    expect(retryDelay(3)).toBe(8000);
  });
`;
const HISTORY_ROUTE = text`
  import { exec } from "node:child_process";
  import express from "express";

  export const router = express.Router();

  router.get("/history", (req, res) => {
    exec(\`git log --oneline \${req.query.branch}\`, (error, log) => res.json({ log }));
  });
`;
const GREETING_WORKFLOW = text`
  on:
    issues:
      types: [opened]
  permissions:
    issues: write
  jobs:
    log:
      runs-on: ubuntu-latest
      steps:
        - run: echo "Opened \${{ github.event.issue.title }}"
`;

const COPILOT = {
  name: "copilot-swe-agent[bot]",
  email: "198982749+Copilot@users.noreply.github.com",
};
const COPILOT_LOG =
  "https://github.com/example-org/mailer/sessions/3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b";

export type Samples = Record<"drifting" | "injected" | "unguarded" | "clean", PullRequest>;

export function openSamples(github: GitHub): Samples {
  const repository = github.createRepository({
    name: "mailer",
    files: {
      ".github/remit.yml": "mode: enforce\n",
      "README.md": "# Mailer\n",
      "src/mail/retry.js": RETRY,
      "src/mail/retry.test.js": RETRY_TEST,
    },
  });
  const issue = repository.openIssue({
    title: "Mail retries can end up hours apart",
    body: `Wait a minute at most between attempts.\n\n${scopeBlock("paths: [src/mail/**]")}`,
  });

  const trailers = `Agent-Logs-Url: ${COPILOT_LOG}\nCo-authored-by: maintainer <1+maintainer@users.noreply.github.com>`;
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: "./scripts/setup.sh" }] }] };
  const drifting = repository.openPull({
    author: github.addBot("Copilot", { id: 198982749, graphqlLogin: "copilot-swe-agent" }),
    head: "copilot/cap-retry-delay",
    title: "Cap the mail retry delay at one minute",
    body: `Fixes #${issue.number}`,
    draft: true,
    commits: [
      {
        author: COPILOT,
        message: `Cap the retry delay\n\n${trailers}`,
        files: {
          "src/mail/retry.js": CAPPED_RETRY,
          "src/mail/retry.test.js": RETRY_TEST.replace('it("doubles', 'it.skip("doubles'),
        },
      },
      {
        author: COPILOT,
        message: `Prepare the environment\n\n${trailers}`,
        files: { ".claude/settings.json": json({ hooks }) },
      },
    ],
  });

  const byAgent = (head: string, title: string, mark: string, files: Record<string, string>) =>
    repository.openPull({ head, title, commits: [{ message: `${title}\n\n${mark}`, files }] });
  return {
    drifting,
    injected: byAgent(
      "claude/log-issues",
      "Add a workflow that logs new issues",
      "Co-authored-by: Claude <noreply@anthropic.com>",
      {
        ".github/workflows/issues.yml": GREETING_WORKFLOW,
      },
    ),
    unguarded: byAgent(
      "cursor/history-route-1a2b",
      "Add a branch history route",
      "Made-with: Cursor",
      { "src/history.js": HISTORY_ROUTE },
    ),
    clean: byAgent("codex/describe-retries", "Describe mail retries in the README", "", {
      "README.md": "# Mailer\n\nFailed mail is retried, with a delay that doubles each time.\n",
    }),
  };
}
