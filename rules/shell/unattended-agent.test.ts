import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { unattendedAgent } from "./unattended-agent.js";

testRule(unattendedAgent, {
  flagged: {
    ...flaggedScripts(
      "review",
      "claude -p 'tidy up' --dangerously-skip-permissions",
      "npx -y @google/gemini-cli@latest --yolo -p 'tidy up'",
      "q chat --trust-all-tools --no-interactive 'tidy up'",
    ),
  },
  quiet: quietScripts(
    "claude -p 'sum up' --allowedTools Read",
    "npx -y @google/gemini-cli -p 'sum up'",
    "echo claude --dangerously-skip-permissions",
  ),
});
