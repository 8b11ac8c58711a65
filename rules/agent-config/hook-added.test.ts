import { added, changed, CLAUDE, hookSettings } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { hookAdded } from "./hook-added.js";

const FORMAT = hookSettings("Stop", "npm run format");

testRule(hookAdded, {
  flagged: { "a new hook": { ...added(CLAUDE, FORMAT), finds: { level: "review", line: 8 } } },
  quiet: { "an old hook": changed(CLAUDE, FORMAT, { model: "sonnet", ...FORMAT }) },
});
