import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { coversPermission, permissionsOf, unmatched } from "../../analysis/agents/differences.js";
import type { Permission } from "../../analysis/agents/grants.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { flagAt, forEachConfig, inSentence } from "./flags.js";

export const denyRemoved: ChangeRule = {
  id: "agent-config/deny-removed",
  title: "Deny rule removed",
  level: "review",
  fix: "Put the rule back. If it gets in the way of the task, ask a maintainer to change it.",
  cwe: ["CWE-284"],
  checkChange: forEachConfig(check),
};

function check({ before, after }: ConfigChange): Flag[] {
  const lost = unmatched(
    permissionsOf(before, "deny", "ask"),
    permissionsOf(after, "deny", "ask"),
    (now, old) => coversPermission(now, old) && (now.effect === "deny" || old.effect === "ask"),
  );
  return lost.map((rule) => {
    const successor = permissionsOf(after, "ask", "allow").find((now) =>
      coversPermission(now, rule),
    );
    const was =
      rule.effect === "deny"
        ? `was denied ${code(rule.written)}`
        : `had to ask before ${code(rule.written)}`;
    return flagAt(rule, {
      side: "base",
      content: JSON.stringify([rule.effect, rule.capability, rule.written]),
      says: [`Before, ${inSentence(rule.agent)} ${was}.`, describeNow(successor)],
    });
  });
}

function describeNow(successor: Permission | undefined): string {
  if (!successor) return "That rule is gone, and no other covers all that it did.";
  if (successor.effect === "ask") return "Now it only has to ask.";
  return `Now ${code(successor.written)} allows it without asking.`;
}
