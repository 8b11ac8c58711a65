import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { confinementOf } from "../../analysis/agents/confinement.js";
import type { Flag } from "../../core/finding.js";
import type { ChangeRule } from "../../core/rule.js";
import { flagSwitch, forEachConfig, loosened } from "./flags.js";

export const autoApproval: ChangeRule = {
  id: "agent-config/auto-approval",
  title: "Agent approvals switched off",
  level: "block",
  fix: "Put the setting back. Anyone who wants fewer prompts can set it in their own user settings.",
  cwe: ["CWE-862"],
  checkChange: forEachConfig(check),
};

function check(change: ConfigChange): Flag[] {
  const { isReadOnly, isSandboxOff } = confinementOf(change.after);
  return loosened(change, "approval").map((item) => {
    if (item.level === "block" && isReadOnly)
      return flagSwitch(item, change, {
        level: "review",
        note: "Its read-only sandbox still holds.",
      });
    return flagSwitch(item, change, { note: isSandboxOff ? "Its sandbox is off too." : "" });
  });
}
