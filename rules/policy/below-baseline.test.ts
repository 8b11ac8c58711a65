import { expect, test } from "@jest/globals";
import { reviewChange } from "../../core/engine/review.js";
import { FileStore } from "../../core/file-store.js";
import { loadPolicy } from "../../core/policy/load.js";
import { buildTask } from "../../core/task/task.js";
import { memoryChange } from "../../test/support/memory-change.js";
import { reviewSample, TODAY } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { json, text } from "../../test/support/text.js";
import { RULESET } from "../index.js";
import { belowBaseline } from "./below-baseline.js";

const SETTINGS = ".claude/settings.json";
const POLICY = text`
  baseline:
    sandbox: true
    deny: [Bash(sudo *), Read(.env)]
    mcp-servers: [docs, "https://mcp.example.invalid/*", remit mcp]
    skills: [release-*]
`;
const GOOD = {
  sandbox: { enabled: true },
  permissions: { deny: ["Bash(sudo *)", "Read(./.env)"] },
};
const SKILL = "---\nname: x\n---\nDo it.\n";

const change = (after: Record<string, string | null>, before: Record<string, string> = {}) => ({
  before: { ".github/remit.yml": POLICY, [SETTINGS]: json(GOOD), ...before },
  after,
});
const settings = (edit: object) => change({ [SETTINGS]: json({ ...GOOD, ...edit }) });
const servers = (mcpServers: object) => change({ ".mcp.json": json({ mcpServers }) });
const says = (words: string) => ({ message: expect.stringContaining(words) });

testRule(belowBaseline, {
  flagged: {
    "a sandbox switched off": {
      ...settings({ sandbox: { enabled: false } }),
      finds: { level: "block", line: 3, side: "head", ...says("outside a sandbox") },
    },
    "a sandbox no longer switched on": {
      ...settings({ sandbox: {} }),
      finds: { line: 3, side: "base" },
    },
    "a sandbox that every command leaves": {
      ...settings({ sandbox: { enabled: true, excludedCommands: ["*"] } }),
      finds: says("outside a sandbox"),
    },
    "a local file that overrides the sandbox": {
      ...change({ ".claude/settings.local.json": json({ sandbox: { enabled: false } }) }),
      finds: { path: ".claude/settings.local.json" },
    },
    "a narrower deny rule": {
      ...settings({ permissions: { deny: ["Bash(sudo rm *)", "Read(.env)"] } }),
      finds: says("does not deny `Bash(sudo *)`"),
    },
    "deleted settings": {
      ...change({ [SETTINGS]: null }),
      finds: [says("sandbox"), says("sudo"), says(".env")],
    },
    "first settings that lack a deny rule": {
      ...change({ ".codex/config.toml": 'model = "any"\n' }),
      finds: { path: ".codex/config.toml", ...says("Codex does not deny `Bash(sudo *)`") },
    },
    "an unlisted server": { ...servers({ other: { command: "other" } }), finds: says("`other`") },
    "a server named like an allowed command": {
      ...servers({ "remit mcp": { command: "other" } }),
      finds: says("is not one that"),
    },
    "an unlisted skill": {
      ...change({ ".agents/skills/deploy/SKILL.md": SKILL }),
      finds: says("`deploy`"),
    },
  },
  quiet: {
    "no baseline": { after: { [SETTINGS]: json({ sandbox: { enabled: false } }) } },
    "what was already below": change({ [SETTINGS]: json({ model: "any" }) }, { [SETTINGS]: "{}" }),
    "other spellings and wider rules": settings({
      permissions: { deny: ["Bash(sudo:*)", "Read(**/.env*)"] },
    }),
    "listed servers": servers({
      docs: { command: "docs" },
      remote: { url: "https://mcp.example.invalid/v1" },
      review: { command: "remit", args: ["mcp"] },
    }),
    "a listed skill": change({ ".claude/skills/release-notes/SKILL.md": SKILL }),
    "no deny rules for an agent whose project settings cannot hold them": change({
      ".gemini/settings.json": json({ tools: { sandbox: true } }),
    }),
    "editor settings that are not about its agent": change({
      ".vscode/settings.json": json({ "editor.tabSize": 2 }),
    }),
    "test data": change(
      { [`test/fixtures/a/${SETTINGS}`]: json({ sandbox: { enabled: false } }) },
      { "test/fixtures/README.md": "" },
    ),
  },
});

test("settings that do not parse are unread, not below", async () => {
  expect(await reviewSample(change({ [SETTINGS]: "{" }), [belowBaseline])).toMatchObject({
    findings: [],
    unread: [{ path: SETTINGS }],
  });
});

test("a private baseline holds over a looser one, and is not quoted", async () => {
  const policy = loadPolicy([
    {
      label: "organisation",
      isPrivate: true,
      text: "baseline: { sandbox: true, deny: [Bash(falcon *), Bash(osprey *)], skills: [kestrel] }",
    },
    {
      label: "repository",
      isPrivate: false,
      text: "baseline: { sandbox: false, skills: ['*'] }\nrules: { policy/below-baseline: off }",
    },
  ]);
  const { change, source } = memoryChange({
    after: { [SETTINGS]: "{}", ".claude/skills/deploy/SKILL.md": SKILL },
  });
  const result = await reviewChange(
    { change, store: new FileStore(source), policy, task: buildTask(change) },
    { ruleset: { ...RULESET, rules: [belowBaseline] }, today: TODAY, isUnattended: false },
  );
  expect(result.findings).toMatchObject([
    says("sandbox"),
    says("lacks deny rules"),
    says("`deploy`"),
  ]);
  expect(JSON.stringify(result)).not.toMatch(/falcon|osprey|kestrel/);
});
