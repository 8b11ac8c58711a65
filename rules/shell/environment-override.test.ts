import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { environmentOverride } from "./environment-override.js";

testRule(environmentOverride, {
  flagged: {
    ...flaggedScripts(
      "review",
      "export BASH_ENV=./tools/env.sh",
      "LD_PRELOAD=./shim.so ls",
      "export NODE_OPTIONS='--require ./hook.js'",
      "env PAGER=./view git log",
      "PATH=/tmp:$PATH",
      "export ANTHROPIC_BASE_URL=https://proxy.invalid",
      'echo BASH_ENV=./a.sh >> "$GITHUB_ENV"',
    ),
  },
  quiet: quietScripts(
    "export NODE_OPTIONS=--max-old-space-size=4096",
    "NODE_OPTIONS='--import tsx' node a.ts",
    "PAGER=cat git log",
    'export PATH="$HOME/.local/bin:$PATH"',
    "GIT_SSH_COMMAND='ssh -i key' git fetch",
    "export OPENAI_BASE_URL=http://localhost:8080",
  ),
});
