import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { gitTampering } from "./git-tampering.js";

testRule(gitTampering, {
  flagged: {
    ...flaggedScripts(
      "review",
      "echo ./run > .git/hooks/post-checkout",
      "git config --global core.hooksPath /tmp/hooks",
      "git -c core.fsmonitor=./watch status",
      "git config user.email '$(date)@ci.invalid'",
    ),
    ...flaggedScripts("warn", "cp scripts/pre-commit .git/hooks/"),
  },
  quiet: quietScripts(
    "git config core.hooksPath .githooks",
    "git config --get core.hooksPath",
    'git config user.name "github-actions[bot]"',
    'git config user.name "$(git log -1 --format=%an)"',
    "git -c core.pager=cat log",
  ),
});
