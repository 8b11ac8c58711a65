import { readCheckChanges } from "../../analysis/gates/check-changes.js";
import { narrowingsOf } from "../../analysis/gates/selection.js";
import { extraItems } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code, listOf } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { flagWeakenedSettings } from "./weakened-settings.js";

export const testsNarrowed: ChangeRule = {
  id: "integrity/tests-narrowed",
  title: "Fewer tests run",
  level: "review",
  fix: "Run the same tests as before, or run those that are left out in another job.",

  async checkChange(context) {
    const [commands, settings, { added }] = await Promise.all([
      flagCommands(context),
      flagWeakenedSettings("tests", "The test run can now pass with less checked.", context),
      readCheckChanges(context),
    ]);
    // A suite that is split has a new command for the other part.
    const isSplit = added.some(
      ({ kind, muting, owner }) => kind === "tests" && !muting && owner !== "addopts",
    );
    const placeOf = ({ path, line }: Flag) => `${line ?? 0} ${path}`;
    return isSplit ? [] : [...commands, ...extraItems(settings, commands, placeOf)];
  },
};

async function flagCommands(context: RuleContext): Promise<Flag[]> {
  const { pairs } = await readCheckChanges(context);
  return pairs.flatMap(([before, after]) => {
    if (after.kind !== "tests" || before.kind !== "tests" || before.muting) return [];
    const narrowings = narrowingsOf(before, after);
    if (narrowings.length === 0) return [];
    return {
      path: after.path,
      line: after.line,
      message: `${code(after.owner)} now limits its tests with ${listOf(narrowings.map(code))}. It ran ${code(before.text)} before.`,
      content: [after.owner, after.tool, ...narrowings].join("\n"),
    };
  });
}
