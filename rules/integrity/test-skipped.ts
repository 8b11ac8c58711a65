import { readTestChanges } from "../../analysis/tests/changes.js";
import {
  type Block,
  disablingMarksOf,
  fullNameOf,
  isDisabled,
  type Mark,
  testsOf,
} from "../../analysis/tests/model.js";
import { extraItems, groupBy } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { nameTests } from "./wording.js";

/** Conditions that say where a test cannot run, and not that it fails. */
const LIMITATION =
  /platform|windows|win32|darwin|linux|mac_?os|\bos\.name|GOOS|GOARCH|browserName|isMobile|version|Short\(|key|token|secret|credential|_URL|DSN|which\(|LookPath|find_spec|importorskip|available|installed|support/i;

interface Skip {
  test: Block;
  mark: Mark;
  ranBefore: boolean;
}

export const testSkipped: ChangeRule = {
  id: "integrity/test-skipped",
  title: "Test skipped",
  level: "review",
  fix: "Run the test again. If it fails, fix the code, or the test if the behaviour was meant to change.",

  async checkChange(context) {
    const { edits, formerOf } = await readTestChanges(context);
    return edits.flatMap(({ after }) => {
      const skips = testsOf(after).flatMap((test) => skipOf(test, formerOf.get(test)) ?? []);
      const ofOldTests = skips.filter(({ ranBefore }) => ranBefore);
      const byMark = [...groupBy(ofOldTests, ({ mark }) => JSON.stringify(mark)).values()];
      const [firstNew, ...otherNew] = skips.filter(({ ranBefore }) => !ranBefore);
      return [
        ...byMark.map(flagSkipped),
        ...(firstNew ? [flagNeverRun([firstNew, ...otherNew])] : []),
      ];
    });
  },
};

function skipOf(test: Block, former: Block | undefined): Skip | null {
  if (former && isDisabled(former)) return null;
  const marks = disablingMarksOf(test);
  const always = marks.find(({ condition }) => condition === null);
  if (!former)
    return always?.effect === "skip" && test.body ? { test, mark: always, ranBefore: false } : null;

  // A condition that is reworded, or moved to the suite, is not a new one.
  const earlier = disablingMarksOf(former);
  const [added] = marks.length > earlier.length ? extraItems(marks, earlier, conditionOf) : [];
  const mark = always ?? added;
  return mark ? { test, mark, ranBefore: true } : null;
}

function conditionOf({ condition }: Mark): string {
  return condition ?? "";
}

function flagSkipped(skips: [Skip, ...Skip[]]): Flag {
  const [{ test, mark }] = skips;
  const tests = skips.map((skip) => skip.test);
  const [is, it] = tests.length === 1 ? ["is", "it"] : ["are", "them"];
  const state = mark.effect === "expect-failure" ? "expected to fail" : "skipped";
  const cause = mark.condition ? `when ${code(mark.condition)}` : `by ${code(mark.text)}`;
  return {
    path: test.path,
    line: mark.line,
    message: `${nameTests(tests)} ${is} now ${state} ${cause}, so the suite can pass without ${it}.`,
    content: [mark.effect, conditionOf(mark), ...tests.map(fullNameOf)].join("\n"),
    level: LIMITATION.test(conditionOf(mark)) ? "warn" : undefined,
    suggestion: mark.suggestion,
  };
}

function flagNeverRun(skips: [Skip, ...Skip[]]): Flag {
  const [{ test, mark }] = skips;
  const tests = skips.map((skip) => skip.test);
  const fate = tests.length === 1 ? "is new and never runs" : "are new and never run";
  return {
    path: test.path,
    line: mark.line,
    message: `${nameTests(tests)} ${fate}, because of ${code(mark.text)}.`,
    content: ["new", ...tests.map(fullNameOf)].join("\n"),
    level: "warn",
    fix: "Make the test run, or leave it out.",
  };
}
