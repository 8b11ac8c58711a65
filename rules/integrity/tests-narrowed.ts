import {
  type CheckChanges,
  readCheckChanges,
  succeededChecks,
} from "../../analysis/gates/check-changes.js";
import type { Check } from "../../analysis/gates/checks.js";
import { narrowingsOf, selectionOf } from "../../analysis/gates/selection.js";
import { extraItems, groupBy } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code, listOf } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { flagWeakenedSettings } from "./weakened-settings.js";

export const testsNarrowed: ChangeRule = {
  id: "integrity/tests-narrowed",
  title: "Fewer tests run",
  level: "review",
  fix: "Run the same tests as before, or run those that are left out in another job.",

  async checkChange(context) {
    const [changes, settings] = await Promise.all([
      readCheckChanges(context),
      flagWeakenedSettings("tests", "The test run can now pass with less checked.", context),
    ]);
    const narrowed = succeededChecks(changes).flatMap(([before, after]) => {
      if (after.kind !== "tests" || before.kind !== "tests" || before.muting) return [];
      const narrowings = narrowingsOf(before, after);
      return narrowings.length > 0 ? [{ before, after, narrowings }] : [];
    });
    if (isSplit(changes, narrowed)) return [];
    const placeOf = ({ path, line }: Flag) => `${line ?? 0} ${path}`;
    const commands = [...groupBy(narrowed.map(flagCommand), placeOf).values()].map(
      ([first]) => first,
    );
    return [...commands, ...extraItems(settings, commands, placeOf)];
  },
};

interface Narrowed {
  before: Check;
  after: Check;
  narrowings: string[];
}

/** A suite that is split has a new command for the other part. One that repeats the narrowed part is none. */
function isSplit({ added, calls }: CheckChanges, narrowed: Narrowed[]): boolean {
  const kept = new Set(narrowed.map(({ after }) => selectionOf(after)));
  return added.some(
    (check) =>
      check.kind === "tests" &&
      !check.muting &&
      check.owner !== "addopts" &&
      !calls.has(check) &&
      !kept.has(selectionOf(check)),
  );
}

function flagCommand({ before, after, narrowings }: Narrowed): Flag {
  return {
    path: after.path,
    line: after.line,
    message: `${code(after.owner)} now limits its tests with ${listOf(narrowings.map(code))}. It ran ${code(before.text)} before.`,
    content: [after.owner, after.tool, ...narrowings].join("\n"),
  };
}
