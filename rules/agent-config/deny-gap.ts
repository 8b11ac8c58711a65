import { type Power, powerOf } from "../../analysis/agents/command-powers.js";
import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { confinementOf } from "../../analysis/agents/confinement.js";
import { coversPermission, permissionsOf, unmatched } from "../../analysis/agents/differences.js";
import type { Permission } from "../../analysis/agents/grants.js";
import { isEverything } from "../../analysis/agents/patterns.js";
import { groupBy } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code, listOf } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { flagAt, forEachConfig } from "./flags.js";

export const denyGap: ChangeRule = {
  id: "agent-config/deny-gap",
  title: "Deny rule that an allowed command gets around",
  level: "warn",
  fix: "Keep the deny rule. Narrow the allow rule as well, or turn on the sandbox, which holds for every command.",
  cwe: ["CWE-184"],
  checkChange: forEachConfig(check),
};

function check({ before, after }: ConfigChange): Flag[] {
  const denied = permissionsOf(after, "deny");
  const { holds } = confinementOf(after);
  const allowed = unmatched(
    permissionsOf(after, "allow"),
    permissionsOf(after, "deny", "ask"),
    coversPermission,
  ).flatMap((rule) => {
    const found =
      rule.capability === "run" && rule.pattern.includes("*") ? powerOf(rule.pattern) : null;
    return found ? [{ rule, ...found }] : [];
  });

  const gaps = unmatched(denied, permissionsOf(before, "deny"), coversPermission).flatMap(
    (deny) => {
      const wanted = powerDeniedBy(deny);
      // A sandbox enforces rules about files and hosts for every command, but not rules about commands.
      const open = allowed.filter(({ rule }) => deny.capability === "run" || !holds(rule));
      const way =
        open.find(({ power }) => power === wanted) ?? open.find(({ power }) => power === "run");
      return wanted && way ? [{ deny, way }] : [];
    },
  );

  return [...groupBy(gaps, ({ way }) => way)].map(([{ rule, command, how }, group]) => {
    const rules = listOf(group.map(({ deny }) => code(deny.written)));
    const way = isEverything(rule.pattern)
      ? "any other command"
      : `${code(command)}, which can ${how}`;
    return flagAt(
      { ...group[0].deny, advisories: [] },
      {
        ceiling: "review",
        content: JSON.stringify([rule.written, group.map(({ deny }) => deny.written)]),
        says: [`Denying ${rules} leaves a gap: ${code(rule.written)} still allows ${way}.`],
      },
    );
  });
}

function powerDeniedBy({ capability, pattern }: Permission): Power | null {
  if (capability === "tool") return null;
  if (capability !== "run") return capability;
  const power = powerOf(`${pattern} *`)?.power;
  // One way of publishing or installing does not stand in for another.
  return power === undefined || power === "publish" || power === "install" ? "run" : power;
}
