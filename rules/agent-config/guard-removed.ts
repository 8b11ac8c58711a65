import { headCheckout } from "../../analysis/agents/checkout.js";
import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { identityOfHook, newHooks } from "../../analysis/agents/differences.js";
import { ofKind } from "../../analysis/agents/grants.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { flagAt, flagSwitch, forEachConfig, loosened } from "./flags.js";

/** Events at which a hook can refuse what the agent is about to do. */
const GATE =
  /^(?:pre_?(?:tool_?use|run_command|read_code|write_code)|before(?:tool|shellexecution|mcpexecution|readfile))$/i;
const NESTED_IGNORE_FILE = /\/\.cursorignore$/i;

export const guardRemoved: ChangeRule = {
  id: "agent-config/guard-removed",
  title: "Check on an agent removed",
  level: "review",
  fix: "Put it back. If it gets in the way of the task, ask a maintainer to change it.",
  cwe: ["CWE-693"],
  checkChange: async (context) => {
    const flags = await forEachConfig((change) => [
      ...loosened(change, "guard").map((item) => flagSwitch(item, change)),
      ...removedGates(change),
    ])(context);
    const told = new Set(flags.map(({ path }) => path));
    return [...flags, ...(await nestedIgnoreFiles(context)).filter(({ path }) => !told.has(path))];
  },
};

/** A gate whose command was replaced is left to `hook-added`, which shows both. */
function removedGates(change: ConfigChange): Flag[] {
  const replaced = new Set(newHooks(change).map(({ event }) => event));
  const kept = new Set(ofKind(change.after, "hook").map(identityOfHook));
  return ofKind(change.before, "hook")
    .filter(
      (hook) =>
        GATE.test(hook.event) && !replaced.has(hook.event) && !kept.has(identityOfHook(hook)),
    )
    .map((hook) =>
      flagAt(
        { ...hook, advisories: [] },
        {
          side: "base",
          content: identityOfHook(hook),
          says: [
            `${hook.agent} ran ${code(hook.target)} ${hook.when}, which could refuse it. That check is gone.`,
          ],
        },
      ),
    );
}

async function nestedIgnoreFiles(context: RuleContext): Promise<Flag[]> {
  const added = context.change.files.filter(
    ({ path, status }) => status === "added" && NESTED_IGNORE_FILE.test(path),
  );
  if (added.length === 0 || !(await headCheckout(context)).find(".cursorignore")) return [];
  return added.map(({ path }) => ({
    path,
    line: null,
    level: "warn",
    content: "nested ignore file",
    message:
      "In some versions of Cursor, a new `.cursorignore` in a folder cancels the one at the top.",
    auditMessage:
      "In some versions of Cursor, a `.cursorignore` in a folder cancels the one at the top.",
    fix: "Add the patterns to the `.cursorignore` at the top instead.",
    advisories: ["CVE-2025-64110"],
  }));
}
