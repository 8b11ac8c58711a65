import { isRoutine, powerOf } from "../../analysis/agents/command-powers.js";
import { worstOf } from "../../analysis/agents/commands.js";
import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { confinementOf } from "../../analysis/agents/confinement.js";
import { coversPermission, permissionsOf, unmatched } from "../../analysis/agents/differences.js";
import type { Capability, Permission } from "../../analysis/agents/grants.js";
import { mayHoldConfig } from "../../analysis/agents/locate.js";
import { isEverything } from "../../analysis/agents/patterns.js";
import { holdsSecrets, isEverywhere, isOutside, isScratch } from "../../analysis/agents/places.js";
import { analyseShell } from "../../analysis/shell/index.js";
import type { Flag } from "../../core/finding.js";
import { type Level, lowerOf } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { flagAt, forEachConfig, inSentence } from "./flags.js";

export const allowWidened: ChangeRule = {
  id: "agent-config/allow-widened",
  title: "Agent may do more without asking",
  level: "review",
  fix: "Remove the rule, or spell out the whole command, path or host that the task needs.",
  cwe: ["CWE-183"],
  checkChange: forEachConfig(check),
};

interface Judgement {
  level: Level;
  /** Completes "lets the agent …". */
  lets: string;
  why?: string;
  advisories?: string[];
}

const JUDGES: Record<Capability, (rule: Permission) => Judgement | null> = {
  run: judgeCommand,
  read: judgeRead,
  write: judgeWrite,
  network: judgeNetwork,
  tool: judgeTool,
};

function check({ before, after }: ConfigChange): Flag[] {
  const earlier = permissionsOf(before, "allow");
  // Where everything is denied or asked first, the allow rules are the exceptions to that.
  const denied = permissionsOf(after, "deny").filter(({ pattern }) => !isEverything(pattern));
  const { holds } = confinementOf(after);
  return unmatched(
    permissionsOf(after, "allow"),
    [...earlier, ...denied],
    coversPermission,
  ).flatMap((rule) => {
    const judgement = JUDGES[rule.capability](rule);
    if (!judgement) return [];
    const { level, lets, why = "", advisories } = judgement;
    const narrower = earlier.find((old) => coversPermission(rule, old));
    const isHeld = rule.capability === "run" && holds(rule);
    const grants = `${code(rule.written)} lets ${inSentence(rule.agent)} ${lets} without asking${rule.isScoped ? " while this file is in use" : ""}.`;
    return flagAt(rule, {
      level: isHeld || rule.isScoped ? lowerOf(level, "review") : level,
      content: JSON.stringify([rule.capability, rule.written]),
      advisories,
      says: [
        { inChange: `The new rule ${grants}`, inAudit: grants },
        why,
        narrower ? `Before, it had only ${code(narrower.written)}.` : "",
        isHeld ? "The sandbox still confines it." : "",
      ],
    });
  });
}

function judgeCommand({ pattern, path, isScoped }: Permission): Judgement | null {
  if (isEverything(pattern)) return { level: "block", lets: "run any command" };
  const isOpen = pattern.includes("*");
  const lets = isOpen
    ? `run ${code(pattern.replace(/ ?\*$/, ""))} with any arguments`
    : "run that command";
  const found = powerOf(pattern);
  if (found && found.power !== "read") {
    // A skill that pushes or installs is invoked in order to do so.
    const isPurpose = isScoped && ["publish", "install"].includes(found.power);
    const isMild = found.power === "write" || !isOpen || isPurpose;
    const why = `${code(found.command)} can ${found.how}.`;
    return { level: isMild ? "warn" : "review", lets, why, advisories: found.advisories };
  }
  const { risks, cautions } = analyseShell(pattern.replace(/ \*$/, ""), path);
  const risk = worstOf(risks) ?? cautions[0];
  if (risk)
    return { level: risk.level, lets, why: `It ${risk.effect}.`, advisories: risk.advisories };
  return isOpen && !found && !isRoutine(pattern) ? { level: "warn", lets } : null;
}

function judgeRead({ pattern }: Permission): Judgement | null {
  if (holdsSecrets(pattern)) return { level: "review", lets: "read files that hold credentials" };
  if (isEverywhere(pattern)) return { level: "review", lets: "read the user's own files" };
  return isOutside(pattern) && !isScratch(pattern)
    ? { level: "warn", lets: "read outside the project" }
    : null;
}

function judgeWrite({ pattern, isScoped }: Permission): Judgement | null {
  if (isEverything(pattern)) return { level: isScoped ? "warn" : "review", lets: "edit any file" };
  if (isOutside(pattern) && !isScratch(pattern))
    return { level: "review", lets: "write outside the project" };
  const runsCode = mayHoldConfig(pattern) || /(?:^|\/)\.(?:git|husky)(?:\/|$)/.test(pattern);
  return runsCode
    ? { level: "review", lets: "edit files that decide what it, git or CI runs" }
    : { level: "warn", lets: "edit those files" };
}

function judgeNetwork({ pattern, isScoped }: Permission): Judgement {
  if (!isEverything(pattern)) return { level: "warn", lets: `fetch from ${code(pattern)}` };
  return {
    level: isScoped ? "warn" : "review",
    lets: "fetch any address",
    why: "An address can carry data out.",
  };
}

function judgeTool({ pattern }: Permission): Judgement | null {
  const name = pattern.replace(/ \*$/, "");
  if (!/^(?:mcp|@)/i.test(name)) return null;
  if (/\*|^mcp$|^@[^/]+$/i.test(name))
    return { level: "review", lets: "call every MCP tool that it matches, now or later," };
  const acts =
    /(?:^|[^a-z])(?:exec|execute|run|shell|bash|eval|evaluate|write|delete|drop|push|merge|deploy|send)(?![a-z])/i.test(
      name,
    );
  return { level: acts ? "review" : "warn", lets: "call that MCP tool" };
}
