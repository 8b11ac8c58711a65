import {
  added,
  changed,
  CLAUDE,
  hookSettings,
  saying,
  skill,
} from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { guardRemoved } from "./guard-removed.js";

const GATE = hookSettings("PreToolUse", "./check.sh");

testRule(guardRemoved, {
  flagged: {
    "a hook that could refuse": {
      ...changed(CLAUDE, GATE, {}),
      finds: { side: "base", ...saying("`./check.sh`") },
    },
    "all hooks off": {
      ...added(CLAUDE, { disableAllHooks: true }),
      finds: { suggestion: '  "disableAllHooks": false' },
    },
    "a secret let through an ignore file": {
      ...added("api/.cursorignore", "!.env\n"),
      finds: saying("may read `.env`"),
    },
    "a nested ignore file": {
      before: { ".cursorignore": ".env\n" },
      after: { "api/.cursorignore": "dist\n" },
      finds: { level: "warn" },
    },
    "a subagent that gains a shell": {
      ...changed(".claude/agents/a.md", skill("tools: Read"), skill("tools: Read, Bash")),
      finds: saying("may run commands", "warn"),
    },
  },
  quiet: {
    "a formatter hook removed": changed(CLAUDE, hookSettings("PostToolUse", "./format.sh"), {}),
    "a hook replaced": changed(CLAUDE, GATE, hookSettings("PreToolUse", "./other.sh")),
    "a sample let through": added(".cursorignore", ".env*\n!.env.example\n"),
    "a new subagent": added(".claude/agents/a.md", skill("tools: Read, Bash")),
  },
});
