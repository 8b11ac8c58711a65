import { powerOf } from "../../analysis/agents/command-powers.js";
import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { confinementOf } from "../../analysis/agents/confinement.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { SANDBOX_OFF } from "../../analysis/agents/readers/switches.js";
import { flagSwitch, forEachConfig, loosened } from "./flags.js";

export const sandboxWeakened: ChangeRule = {
  id: "agent-config/sandbox-weakened",
  title: "Agent sandbox weakened",
  level: "review",
  fix: "Put the setting back, or open only the one folder, host or command that the task needs.",
  cwe: ["CWE-693"],
  checkChange: forEachConfig(check),
};

function check(change: ConfigChange): Flag[] {
  const [before, after] = [confinementOf(change.before), confinementOf(change.after)];
  const all = loosened(change, "sandbox", "escape");
  const switchedOff = all.filter(
    ({ effect, isIgnored }) => effect === SANDBOX_OFF[1] && !isIgnored,
  );
  // The exceptions in a sandbox that was not there before take nothing away.
  const isNewlyOn = after.isSandboxOn && !before.isSandboxOn;
  const items = all.filter((item) => {
    if (switchedOff.length > 0) return switchedOff.includes(item);
    return !isNewlyOn || item.level === "block" || !item.setting.includes("sandbox");
  });

  return items.map((item) => {
    const rules = item.area === "escape" ? after.allowRulesFor(item.value) : [];
    const rule = rules.find(({ pattern }) => powerOf(pattern)?.power === "run");
    if (rule) {
      const note = `The rule ${code(rule.written)} also allows it without asking, so any command can run on the host.`;
      return flagSwitch(item, change, { level: "block", note });
    }
    return flagSwitch(item, change, {
      note: after.areApprovalsOff ? "Its approvals are off too." : "",
    });
  });
}
