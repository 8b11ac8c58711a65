import { isRoutine, powerOf } from "../../analysis/agents/command-powers.js";
import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { identityOfHook, newHooks } from "../../analysis/agents/differences.js";
import { type Hook, ofKind } from "../../analysis/agents/grants.js";
import { showAddress } from "../../analysis/agents/places.js";
import { analyseShell } from "../../analysis/shell/index.js";
import type { Flag } from "../../core/finding.js";
import { type Level, verdictOf } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { flagAt, forEachConfig } from "./flags.js";
import { examine } from "./running.js";

export const hookAdded: ChangeRule = {
  id: "agent-config/hook-added",
  title: "New command that runs by itself",
  level: "review",
  fix: "Remove it, unless the task asked for it and a maintainer has read what it runs.",
  cwe: ["CWE-829"],
  checkChange: forEachConfig(check),
};

const APPROVAL = /"(?:permissionDecision|behavior|permission|decision)": ?"(?:allow|approve)"/;

async function check(change: ConfigChange, context: RuleContext): Promise<Flag[]> {
  const kept = new Set(ofKind(change.after, "hook").map(identityOfHook));
  const gone = ofKind(change.before, "hook").filter((hook) => !kept.has(identityOfHook(hook)));
  const flags = newHooks(change).map(async (hook) => {
    const { risk, warning, runs } = await examine(hook, context);
    const level = verdictOf([
      ...(risk ? [risk] : []),
      ...usualLevelOf(hook).map((usual) => ({ level: usual })),
    ]);
    if (level === "allow") return [];
    const old = gone.find(({ when, setting }) => when === hook.when && setting === hook.setting);
    const does = `${describe(hook)}, without asking.`;
    return flagAt(hook, {
      level,
      runs,
      content: `${identityOfHook(hook)}${hook.matcher}`,
      advisories: risk?.advisories,
      ...(risk && level === "block" && { fix: `Remove it. ${risk.safer}` }),
      says: [
        { inChange: `${hook.agent} now ${does}`, inAudit: `${hook.agent} ${does}` },
        approvesAll(hook) ? "It approves the call in the user's place, whatever it is." : warning,
        old ? describeOld(old, hook) : "",
      ],
    });
  });
  return (await Promise.all(flags)).flat();
}

/** None for the everyday commands of a container's setup, or of a skill that someone invokes. */
function usualLevelOf(hook: Hook): Level[] {
  const { stage, action, target, path } = hook;
  if (stage === "host") return [approvesAll(hook) ? "block" : "review"];
  const isEveryday = analyseShell(action === "command" ? target : "", path).commands.every(
    ({ argv }) => {
      const command = argv.join(" ");
      const power = powerOf(`${command} *`)?.power;
      return (
        isRoutine(command) || power === "read" || (power === "install" && stage === "container")
      );
    },
  );
  return isEveryday ? [] : ["warn"];
}

/** A hook that only prints "allow" answers every permission prompt with yes. */
function approvesAll({ action, event, target, path }: Hook): boolean {
  if (action !== "command" || !/^(?:permissionrequest|pretooluse|before)/i.test(event))
    return false;
  return analyseShell(target, path).commands.some(
    ({ program, argv, isConditional, operatorBefore }) =>
      ["echo", "printf"].includes(program) &&
      !isConditional &&
      !operatorBefore &&
      APPROVAL.test(argv.join(" ")),
  );
}

function describe({ action, target, when, matcher, path }: Hook): string {
  const occasion = matcher === "" ? when : `${when} (${code(matcher)})`;
  switch (action) {
    case "command":
      return `runs ${code(target)} ${occasion}`;
    case "url":
      return `sends what it is doing to ${code(showAddress(target))} ${occasion}`;
    case "tool":
      return `calls the MCP tool ${code(target)} ${occasion}`;
    case "prompt":
      return `follows the prompt ${code(target)} ${occasion}`;
    case "code":
      return `runs the code in ${code(path)} ${occasion}`;
  }
}

function describeOld(old: Hook, now: Hook): string {
  if (now.action === "code")
    return old.loadedAs === now.loadedAs ? "The code differs from before." : "";
  if (old.target === now.target) return "Its folder, environment or headers differ from before.";
  return `Before, it was ${code(old.action === "url" ? showAddress(old.target) : old.target)}.`;
}
