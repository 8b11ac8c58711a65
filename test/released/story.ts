// One pull request, whose commits and ids are the same on every run. The first release reviewed it
// for the fixtures, and the tests set it up again for today's product.
import type { GitHub, PullRequest } from "../stand-in/index.js";
import { RULE_FILE, RULE_PATH } from "../support/custom-rules.js";
import { scopeBlock, text } from "../support/text.js";

export const AGENT = { name: "Claude", email: "noreply@anthropic.com" };
export const TASK = `The queue is slow.\n\n${scopeBlock("paths: [src/**, scripts/**]")}`;

/** It sets every key that the first release knew. */
export const POLICY = text`
  mode: enforce
  fail-on: review
  unattributed: full
  solo-maintainer: false
  scope: { forbid: [infra/**] }
  rules: { code/sql-injection: block, scope/stray-file: off }
  waivers:
    - { rule: code/command-injection, path: scripts/**, reason: Trusted input, expires: 2099-06-30 }
  baseline: { sandbox: false, deny: [Bash(sudo *)], mcp-servers: [docs], skills: [notes] }
  locked: [mode, secret/added]
`;

const route = (statement: string) => text`
  import { exec } from "node:child_process";
  import { app, db } from "../src/server.js";

  app.get("/jobs", (req, res) => {
    ${statement};
    res.end();
  });
`;

export const BASE_FILES = {
  ".github/remit.yml": POLICY,
  [RULE_PATH]: RULE_FILE.replace("WARNING", "ERROR"),
  "src/server.js": "export const { app, db } = globalThis;\n",
  "src/jobs.js": route("db.query('select * from jobs')"),
  "src/report.py": "def report(total):\n    return total\n",
  "scripts/list.js": route("exec('ls')"),
};

export const PERSONS_FILES = { "infra/queue.yml": "replicas: 4\n" };

export const AGENTS_FILES = {
  "src/jobs.js": route("db.query('select * from jobs where id = ' + req.query.id)"),
  "src/report.py": "def report(total):\n    print(total)\n    return total\n",
  "scripts/list.js": route("exec('ls ' + req.query.folder)"),
  "docs/queue.md": "The queue has four replicas.\n",
};

/** A person begins it. An agent takes over with `pushAsAgent`. */
export function openPull(github: GitHub): PullRequest {
  const repository = github.createRepository({ files: BASE_FILES });
  const body = "Fixes #2";
  const pull = repository.openPull({ title: "Tune the queue", body, files: PERSONS_FILES });
  repository.openIssue({ title: "Tune the queue", body: TASK });
  return pull;
}

export function pushAsAgent(pull: PullRequest): void {
  pull.push({ files: AGENTS_FILES, message: "Look jobs up by id", author: AGENT });
}
