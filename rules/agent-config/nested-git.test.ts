import { saying } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { nestedGit } from "./nested-git.js";

const HEAD = "ref: refs/heads/main\n";
const ARMED = '[core]\n\tbare = false\n\tfsMonitor = "sh \\\n a.sh" # watch\n';

testRule(nestedGit, {
  flagged: {
    "a config with a command": {
      after: { "vendor/x/HEAD": HEAD, "vendor/x/config": ARMED },
      finds: { line: 3, ...saying("`core.fsmonitor` to `sh  a.sh`", "block") },
    },
    "a key on its section's line": {
      after: { "x/HEAD": HEAD, "x/config": '[filter "a"] clean = ./a' },
      finds: { line: 1 },
    },
    "a HEAD beside an old config": {
      before: { "x/config": ARMED },
      after: { "x/HEAD": HEAD },
      finds: { path: "x/HEAD", line: null },
    },
    "a hook": {
      after: { "x/HEAD": HEAD, "x/hooks/post-checkout": "./a" },
      finds: { level: "review" },
    },
    "a commondir that leaves": {
      after: { "x/commondir": "../../trusted/.git\n" },
      finds: { advisories: ["CVE-2026-40068"] },
    },
  },
  quiet: {
    "a plain fixture": {
      after: {
        "x/HEAD": HEAD,
        "x/config": "[core]\nbare = true\nfsmonitor = false\n",
        "x/hooks/pre-push.sample": "",
      },
    },
    "a config alone": { after: { "dotfiles/git/config": ARMED } },
    "a worktree fixture": { after: { "x/worktrees/a/commondir": "../..\n" } },
    "a fixture that moves": {
      before: { "x/HEAD": HEAD, "x/config": ARMED },
      renamed: { "y/HEAD": "x/HEAD", "y/config": "x/config" },
    },
  },
});
