import {
  added,
  changed,
  CLAUDE,
  CODEX,
  DOCS_SERVER,
  saying,
  servers,
  skill,
  VS_CODE,
} from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { autoApproval } from "./auto-approval.js";

const mode = (defaultMode: string) => ({ permissions: { defaultMode } });
const BYPASS = json(mode("bypassPermissions"));
const blocks = { level: "block" };

testRule(autoApproval, {
  flagged: {
    "every call approved": {
      ...added(VS_CODE, { "chat.tools.global.autoApprove": true }),
      finds: { level: "block", line: 2, suggestion: '  "chat.tools.global.autoApprove": false' },
    },
    "the key written as nested objects": {
      ...added(VS_CODE, { chat: { "tools.autoApprove": true } }),
      finds: blocks,
    },
    "a workspace file": {
      ...added("App.code-workspace", { settings: { "chat.tools.autoApprove": true } }),
      finds: blocks,
    },
    "a mode that changes": {
      ...changed(CLAUDE, mode("plan"), BYPASS),
      finds: {
        message:
          "`permissions.defaultMode` goes from `plan` to `bypassPermissions`, so Claude Code runs every command and tool without asking.",
      },
    },
    "edits alone": { ...added(CLAUDE, mode("acceptEdits")), finds: { level: "review" } },
    "a subagent": {
      ...added(
        ".claude/agents/ops.md",
        skill("description: Use when: asked\npermissionMode: bypassPermissions"),
      ),
      finds: { level: "block", line: 3, suggestion: 'permissionMode: "default"' },
    },
    "Codex with its sandbox off": {
      ...added(CODEX, 'approval_policy = "never" # quiet\nsandbox_mode = "danger-full-access"\n'),
      finds: {
        ...saying("sandbox is off too", "block"),
        suggestion: 'approval_policy = "on-request" # quiet',
      },
    },
    "Codex in a read-only sandbox, lower": {
      ...added(CODEX, 'approval_policy = "never"\nsandbox_mode = "read-only"\n'),
      finds: { level: "review" },
    },
    "an ignored key, lower": {
      ...added(".cursor/cli.json", { approvalMode: "unrestricted" }),
      finds: saying("ignores this key", "warn"),
    },
    "test data, lower": {
      before: { "test/fixtures/README.md": "" },
      after: { [`test/fixtures/bad/${CLAUDE}`]: BYPASS },
      finds: saying("test data", "warn"),
    },
    "test data moved to the top": {
      before: { [`fixtures/${CLAUDE}`]: BYPASS },
      renamed: { [CLAUDE]: `fixtures/${CLAUDE}` },
      finds: blocks,
    },
    "a lock removed": {
      ...changed(CLAUDE, { permissions: { disableBypassPermissionsMode: "disable" } }, {}),
      finds: { side: "base", line: 3, level: "review" },
    },
    "a trusted server": {
      ...added(".gemini/settings.json", servers({ ...DOCS_SERVER, trust: true })),
      finds: { line: 9, level: "review" },
    },
    "a file behind a linked folder": {
      before: { ".claude": { symlink: "config/agent" }, "config/agent/settings.json": "{}" },
      after: { "config/agent/settings.json": BYPASS },
      finds: { path: "config/agent/settings.json", line: 3, ...saying("symbolic link", "block") },
    },
    "a link to a file that was already there": {
      before: { "docs/sample.json": BYPASS },
      after: { [CLAUDE]: { symlink: "../docs/sample.json" } },
      finds: { path: CLAUDE, line: null, suggestion: null },
    },
    "a link inside a linked folder": {
      before: {
        ".claude": { symlink: "a" },
        "a/settings.json": { symlink: "../b.txt" },
        "b.txt": "{}",
      },
      after: { "b.txt": BYPASS },
      finds: { path: "b.txt" },
    },
    "a base that did not parse": { ...changed(CLAUDE, `${BYPASS}}`, BYPASS), finds: blocks },
  },
  quiet: {
    "the key set to false": added(VS_CODE, { "chat.tools.global.autoApprove": false }),
    "a step down": changed(CLAUDE, BYPASS, mode("acceptEdits")),
    "a package that is renamed": {
      before: { [`api/${CLAUDE}`]: BYPASS },
      renamed: { [`server/${CLAUDE}`]: `api/${CLAUDE}` },
    },
    "a file replaced by a link to its content": {
      before: { [CLAUDE]: BYPASS },
      after: { [CLAUDE]: { symlink: "../shared.json" }, "shared.json": BYPASS },
    },
    "links in a loop": {
      after: { ".claude": { symlink: ".cursor" }, ".cursor": { symlink: ".claude" } },
    },
    "a file that no agent reads": added("docs/claude/settings.json", BYPASS),
  },
});
