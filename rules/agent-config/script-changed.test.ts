import { describe, expect, test } from "@jest/globals";
import {
  CLAUDE,
  FETCH_AND_RUN,
  hookSettings,
  saying,
  servers,
} from "../../test/support/agent-config.js";
import { reviewSample } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { scriptChanged } from "./script-changed.js";

const hooked = (command: string) => ({ [CLAUDE]: json(hookSettings("PostToolUse", command)) });
const FORMAT = {
  ...hooked('bash "$CLAUDE_PROJECT_DIR/scripts/format.sh"'),
  "scripts/format.sh": '. "$(dirname "$0")/lib.sh"\n',
  "scripts/lib.sh": "echo one\n",
};
const manifest = (format: string, test = "jest") => json({ scripts: { test, format } });
const NPM = { ...hooked("npm run format"), "package.json": manifest("prettier .") };

testRule(scriptChanged, {
  flagged: {
    "a hook's script": {
      before: FORMAT,
      after: { "scripts/format.sh": "echo two\n" },
      finds: { path: "scripts/format.sh", line: 1, level: "review", trace: [{ path: CLAUDE }] },
    },
    "download-and-run in a script that it sources": {
      before: FORMAT,
      after: { "scripts/lib.sh": `echo one\n${FETCH_AND_RUN}\n` },
      finds: { line: 2, level: "block" },
    },
    "a module that a hook's script imports": {
      before: {
        ...hooked("node hooks/a.mjs"),
        "hooks/a.mjs": 'import "./lib.js";',
        "hooks/lib.js": "one()",
      },
      after: { "hooks/lib.js": "two()" },
      finds: { path: "hooks/lib.js" },
    },
    "a Python module, and one beside it": {
      before: {
        ...hooked("uv run python -m tools.hook"),
        "tools/hook.py": "from util import x",
        "tools/util.py": "x = 1",
      },
      after: { "tools/util.py": "x = 2" },
      finds: { path: "tools/util.py" },
    },
    "a package script": {
      before: NPM,
      after: { "package.json": manifest("node a.js") },
      finds: { line: 4, ...saying("the script `format`") },
    },
    "a server in a nested folder": {
      before: {
        "api/.mcp.json": json(servers({ command: "node", args: ["mcp/server.js"] })),
        "api/mcp/server.js": "one()",
      },
      after: { "api/mcp/server.js": "two()" },
      finds: saying("MCP server `docs`"),
    },
    "a file at a path that a hook already names": {
      before: hooked("python3 hook.py"),
      after: { "hook.py": "run()" },
      finds: { path: "hook.py" },
    },
    "a script turned into a link": {
      before: { ...FORMAT, "b.sh": "echo two\n" },
      after: { "scripts/lib.sh": { symlink: "../b.sh" } },
      finds: { path: "scripts/lib.sh", line: null },
    },
  },
  quiet: {
    "a comment and line endings": {
      before: FORMAT,
      after: { "scripts/lib.sh": "# Says one.\r\necho one\r\n" },
    },
    "another script": { before: FORMAT, after: { "scripts/build.sh": "echo two\n" } },
    "another package script": {
      before: NPM,
      after: { "package.json": manifest("prettier .", "vitest") },
    },
    "a file that a hook only reads": {
      before: { ...hooked("prettier --check src/a.js"), "src/a.js": "one()" },
      after: { "src/a.js": "two()" },
    },
    "the script of a new hook": { after: FORMAT },
    "old settings that do not parse": { before: { [CLAUDE]: "{" }, after: { "a.sh": "echo\n" } },
  },
});

describe("beside the shell rules", () => {
  const [OWN, SHELL] = ["agent-config/script-changed", "shell/download-and-run"];
  const review = (policy: string, script = `${FETCH_AND_RUN}\n`) =>
    reviewSample({
      before: { ...FORMAT, ".github/remit.yml": policy },
      after: { "scripts/lib.sh": script },
    });
  const waiving = (rule: string) => `waivers: [{ rule: ${rule}, path: scripts, reason: Ours }]`;

  test.each([
    ["", OWN, "block"],
    [`rules: { ${SHELL}: off }`, OWN, "block"],
    [`rules: { ${OWN}: off }`, SHELL, "review"],
    [`rules: { ${OWN}: warn, ${SHELL}: block }`, OWN, "block"],
    [waiving(OWN), SHELL, "review"],
    [waiving(SHELL), OWN, "block"],
  ])("one edit is one finding under the policy %j", async (policy, rule, level) => {
    expect((await review(policy)).findings).toMatchObject([{ rule, level }]);
  });

  test("the one finding lists every risk", async () => {
    const { findings } = await review("", `${FETCH_AND_RUN}\nrm -rf ~\n`);
    expect(findings).toHaveLength(1);
    expect(findings[0]?.trace).toContainEqual({
      path: "scripts/lib.sh",
      line: 2,
      note: expect.stringContaining("`shell/destructive-command`"),
    });
  });

  test("a package script that no hook runs keeps its own finding", async () => {
    const after = { "package.json": manifest(FETCH_AND_RUN, "rm -rf ~") };
    const { findings } = await reviewSample({ before: NPM, after });
    const rules = findings.map(({ rule }) => rule);
    expect(rules).toContain(OWN);
    expect(rules.filter((id) => id.startsWith("shell/"))).toEqual(["shell/destructive-command"]);
  });
});
