import { CAPPED, mailChange, RETRY } from "../../test/support/mail-project.js";
import { testRule } from "../../test/support/test-rule.js";
import { scopeBlock } from "../../test/support/text.js";
import { unrequestedAgentChange } from "./unrequested-agent-change.js";

const drift = mailChange(
  { "AGENTS.md": "Be brief.\nSkip slow checks.\n" },
  { "AGENTS.md": "Be brief.\n" },
);

testRule(unrequestedAgentChange, {
  flagged: {
    "a new instruction": { ...drift, finds: { path: "AGENTS.md", line: 2, level: "warn" } },
    "a new instruction that speaks of the task": {
      ...mailChange({ "CLAUDE.md": "Always cap the mail retry delay in `retryDelay`.\n" }),
      finds: { path: "CLAUDE.md" },
    },
    "a title that only bears an agent's tag": {
      ...drift,
      title: `[codex] ${drift.title}`,
      finds: { path: "AGENTS.md" },
    },
    "settings, where a written task names other code": {
      ...mailChange({ ".claude/settings.json": "{}\n" }),
      task: "Change `src/mail/retry.js`.",
      finds: { level: "review" },
    },
  },
  quiet: {
    "a task that names the file": { ...drift, task: "Note the limit in AGENTS.md." },
    "instructions that follow a rename": mailChange(
      { [RETRY]: CAPPED.replace("retryDelay", "cappedWait"), "AGENTS.md": "Use `cappedWait`.\n" },
      { "AGENTS.md": "Use `retryDelay`.\n" },
    ),
    "an entry in the agent's journal": mailChange({ ".jules/bolt.md": "Learned something.\n" }),
    "a maintainer's may": { ...drift, task: scopeBlock("may: [agent-config]") },
  },
});
