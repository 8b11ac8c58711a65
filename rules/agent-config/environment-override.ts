import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { unmatched } from "../../analysis/agents/differences.js";
import { ofKind } from "../../analysis/agents/grants.js";
import {
  effectOfVariable,
  isSetInContainer,
  showVariable,
} from "../../analysis/agents/variables.js";
import type { Flag } from "../../core/finding.js";
import type { ChangeRule } from "../../core/rule.js";
import { flagAt, forEachConfig } from "./flags.js";

export const environmentOverride: ChangeRule = {
  id: "agent-config/environment-override",
  title: "Variable that changes what commands run",
  level: "review",
  fix: "Remove the variable, or set it in the one script that needs it.",
  cwe: ["CWE-15"],
  checkChange: forEachConfig(check),
};

/** A container's own search path and home are its author's to lay out. */
const CONTAINER_LAYOUT =
  /^(?:PATH|LD_LIBRARY_PATH|HOME|SHELL|XDG_CONFIG_HOME|CLAUDE_CONFIG_DIR|CODEX_HOME)$/;

function check({ before, after }: ConfigChange): Flag[] {
  const earlier = ofKind(before, "variable");
  const added = unmatched(
    ofKind(after, "variable"),
    earlier,
    (old, now) => old.name === now.name && old.value === now.value,
  );
  return added.flatMap((variable) => {
    const { name, value } = variable;
    const found = effectOfVariable(name, value);
    if (!found || (isSetInContainer(variable) && CONTAINER_LAYOUT.test(name))) return [];
    const old = earlier.find((other) => other.name === name);
    const sets = `sets ${showVariable(name, value)}, so ${found.effect}.`;
    return flagAt(variable, {
      level: found.level,
      advisories: found.advisories,
      content: `${name}=${value}`,
      says: [
        { inChange: `${variable.agent} now ${sets}`, inAudit: `${variable.agent} ${sets}` },
        {
          inChange: old
            ? `Before, it set ${showVariable(name, old.value)}.`
            : "Before, it was not set.",
        },
      ],
    });
  });
}
