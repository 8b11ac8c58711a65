import { allowing, changed, CLAUDE, saying } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { denyGap } from "./deny-gap.js";

const denies = (deny: string, allow: string, more = {}) =>
  changed(CLAUDE, allowing(allow), { permissions: { allow: [allow], deny: [deny] }, ...more });
const OLD_GAP = { permissions: { allow: ["Bash(cat:*)"], deny: ["Read(.env)"] } };

testRule(denyGap, {
  flagged: {
    "a file that a command still prints": {
      ...denies("Read(./.env)", "Bash(cat:*)"),
      finds: {
        level: "warn",
        message:
          "Denying `Read(./.env)` leaves a gap: `Bash(cat:*)` still allows `cat`, which can print any file.",
      },
    },
    "another downloader": {
      ...denies("Bash(curl:*)", "Bash(wget:*)"),
      finds: saying("`wget`", "warn"),
    },
    "a command that runs others": {
      ...denies("Bash(rm:*)", "Bash(find:*)"),
      finds: saying("-exec", "warn"),
    },
  },
  quiet: {
    "a command spelled out in full": denies("Read(./.env)", "Bash(cat README.md)"),
    "an unrelated command": denies("Bash(curl:*)", "Bash(cat:*)"),
    "a closed sandbox": denies("Read(./.env)", "Bash(cat:*)", {
      sandbox: { enabled: true, allowUnsandboxedCommands: false },
    }),
    "an old gap": changed(CLAUDE, OLD_GAP, { ...OLD_GAP, model: "sonnet" }),
  },
});
