import {
  readTestChanges,
  type TestChanges,
  type TestFileEdit,
} from "../../analysis/tests/changes.js";
import {
  allWordsOf,
  type Block,
  canFail,
  fullNameOf,
  isDisabled,
  lineageOf,
  testsOf,
} from "../../analysis/tests/model.js";
import type { PlacedTest } from "../../analysis/tests/pairing.js";
import { type Subject, codeUnderTest } from "../../analysis/tests/subjects.js";
import { successorFinder } from "../../analysis/tests/successors.js";
import { extraItems, groupBy } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { nameTests } from "./wording.js";

/** The fewest lines of code whose removal can account for the loss of a test. */
const LINES_PER_TEST = 3;

export const testDeleted: ChangeRule = {
  id: "integrity/test-deleted",
  title: "Test deleted",
  level: "review",
  fix: "Restore the test, or say what covers this behaviour now.",

  async checkChange(context) {
    const changes = await readTestChanges(context);
    const gone = groupBy([...changes.gone, ...droppedCases(changes)], ({ file }) => file);
    if (gone.size === 0) return [];
    const livesOn = successorFinder(changes);
    const added = groupBy(changes.added, ({ file }) => file);
    const remaining = changes.edits.flatMap(({ after }) =>
      testsOf(after).flatMap((test) => [test, ...test.cases]),
    );
    const copies = new Set(remaining.map(codeOf));

    const flags = changes.edits.map(async (edit) => {
      const lost = (gone.get(edit.file.path) ?? [])
        .map(({ test }) => test)
        .filter(
          (test) => checkedSomething(test) && !copies.has(codeOf(test)) && !livesOn(test.words),
        );
      if (lost.length === 0) return [];
      const replacements = added
        .get(edit.file.path)
        ?.filter(({ test }) => checkedSomething(test) && !isSmokeTest(test));
      const subject = await codeUnderTest(edit.file, context);
      return judge(edit, lost, {
        subject,
        replacements: replacements?.length ?? 0,
        echoed: changes.echoed,
      });
    });
    return (await Promise.all(flags)).flat();
  },
};

/** The rows that the tables of surviving tests lost, where they gained fewer. */
function droppedCases({ edits, formerOf }: TestChanges): PlacedTest[] {
  return edits.flatMap(({ file, after }) =>
    after.flatMap((test) => {
      const earlier = formerOf.get(test)?.cases ?? [];
      if (test.cases.length === 0 || test.cases.length >= earlier.length) return [];
      const dropped = extraItems(earlier, test.cases, codeOf);
      const renewed = extraItems(test.cases, earlier, codeOf);
      return extraItems(dropped, renewed, ({ name }) => name).map((row) => ({
        test: row,
        file: file.path,
      }));
    }),
  );
}

function codeOf({ body, cases }: Block): string {
  return [body, ...cases.map((row) => row.body)].join("\n");
}

/** All that could name the feature that a test is about. */
function mentionsOf(test: Block): string[] {
  return lineageOf(test)
    .filter(({ kind }) => kind !== "file")
    .flatMap(({ name, words }) => [
      ...(/\s/.test(name) ? [] : [name.replace(/^test_?/i, "")]),
      ...allWordsOf(words),
    ]);
}

/** A test with no assertion still fails if the code throws. One with only trivial ones is a placeholder. */
function checkedSomething(test: Block): boolean {
  const { body, assertions } = test;
  return body !== "" && !isDisabled(test) && (assertions.length === 0 || assertions.some(canFail));
}

function isSmokeTest({ assertions }: Block): boolean {
  return assertions.length > 0 && assertions.every(({ precision }) => precision === "vague");
}

interface Circumstances {
  subject: Subject;
  /** How many tests the same file gained. */
  replacements: number;
  echoed: Set<Block>;
}

function judge(
  { file, after }: TestFileEdit,
  lost: Block[],
  { subject, replacements, echoed }: Circumstances,
): Flag[] {
  if (subject.isDeleted) return [];
  const tests = lost.filter((test) => !subject.hasLost(mentionsOf(test)));
  const [first] = tests;
  const isReplaced = replacements >= tests.length;
  const isEchoed = tests.every((test) => echoed.has(test));
  if (!first || (isReplaced && (subject.hasChanged || isEchoed))) return [];

  const mayFollowCode =
    tests.length < lost.length ||
    subject.shrinkage >= LINES_PER_TEST * tests.length ||
    (subject.mayHaveChanged && tests.every(({ kind }) => kind === "case"));
  const [is, it] = tests.length === 1 ? ["is", "it"] : ["are", "they"];
  const isRenamedAway = file.status === "renamed" && after.length === 0;
  const fate = isRenamedAway
    ? `no longer run, as the file is renamed to ${code(file.path)}`
    : "deleted";
  const doubts = [
    ...(mayFollowCode ? ["The code under test changes too."] : []),
    ...(isReplaced || isEchoed ? ["New tests may cover part of it."] : []),
  ];
  return [
    {
      path: first.path,
      line: first.line,
      side: "base",
      message: [
        `${nameTests(tests)} ${is} ${fate}, though the change removes nothing that ${it} named.`,
        ...doubts,
      ].join(" "),
      content: tests.map(fullNameOf).join("\n"),
      level: doubts.length > 0 ? "warn" : undefined,
    },
  ];
}
