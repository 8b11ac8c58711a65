import {
  type AssertionChange,
  readAssertionChanges,
  rootOf,
} from "../../analysis/tests/assertion-changes.js";
import { readTestChanges, type TestChanges } from "../../analysis/tests/changes.js";
import { allWordsOf, type Assertion, canFail, fullNameOf } from "../../analysis/tests/model.js";
import { type Subject, codeUnderTest } from "../../analysis/tests/subjects.js";
import { extraItems } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code, listOf } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";

export const assertionRemoved: ChangeRule = {
  id: "integrity/assertion-removed",
  title: "Assertion removed",
  level: "review",
  fix: "Restore the assertion. If the behaviour was meant to change, assert what happens now.",

  async checkChange(context) {
    const changes = await readAssertionChanges(context);
    const elsewhere = freshAssertions(await readTestChanges(context), changes);
    const flags = changes.map(async (change) => {
      const lost = lostAssertions(change, elsewhere);
      return lost.length > 0
        ? judge(change, lost, await codeUnderTest(change.edit.file, context))
        : [];
    });
    return (await Promise.all(flags)).flat();
  },
};

/** The assertions that other tests, hooks and helpers gained. */
function freshAssertions({ edits, added }: TestChanges, changes: AssertionChange[]): Set<string> {
  const shared = (side: "before" | "after") =>
    edits.flatMap((edit) =>
      edit[side].flatMap((block) => (block.kind === "test" ? [] : block.assertions)),
    );
  const fresh = [
    ...added.flatMap(({ test }) => test.assertions),
    ...changes.flatMap((change) => change.added),
    ...extraItems(shared("after"), shared("before"), ({ content }) => content),
  ];
  return new Set(fresh.filter(canFail).map(({ content }) => content));
}

function lostAssertions(
  { test, removed, added, downgrades }: AssertionChange,
  elsewhere: Set<string>,
): Assertion[] {
  // A test with a weakened assertion has its finding already.
  if (downgrades.length > 0) return [];
  // A new helper may hold any number of them.
  if (added.some(({ precision }) => precision === null)) return [];
  const kept = new Set(test.assertions.filter(canFail).map(({ content }) => content));
  const exact = test.assertions.filter((one) => canFail(one) && one.precision === "exact");
  const exactRoots = new Set(exact.map(rootOf));
  const rewritten = new Set(added.map(rootOf));
  // A new assertion may take its values from a table.
  const stated = added.length > 0 ? test.words.literals : new Set<string>();
  const isCovered = (old: Assertion) =>
    elsewhere.has(old.content) ||
    kept.has(old.content) ||
    rewritten.has(rootOf(old)) ||
    (old.precision === "vague" && exactRoots.has(old.subject)) ||
    (old.words.literals.size > 0 &&
      [...old.words.literals].every((literal) => stated.has(literal)));
  const lost = removed.filter((old) => !isCovered(old));
  return lost.length > added.length ? lost : [];
}

function judge(
  { former, test, added }: AssertionChange,
  lost: Assertion[],
  subject: Subject,
): Flag[] {
  const isEmptied = !test.assertions.some(canFail);
  const unexplained = lost.filter(({ words }) => !subject.hasLost(allWordsOf(words)));
  const [first] = unexplained;
  const dropped = allWordsOf(former.words).filter(
    (word) => !test.words.names.has(word) && !test.words.literals.has(word),
  );
  const isRewrite = added.length > 0 || former.name !== test.name || subject.hasLost(dropped);
  if (!first || (isRewrite && !isEmptied && subject.mayHaveChanged)) return [];

  const mayFollowCode =
    subject.shrinkage > 0 || unexplained.some(({ words }) => subject.touches([...words.literals]));
  const named = listOf(
    unexplained.map(({ text }) => code(text)),
    2,
  );
  return [
    {
      path: former.path,
      line: first.line,
      side: "base",
      message: `The test ${code(test.name)} no longer checks ${named}.${isEmptied ? " It now asserts nothing." : ""}`,
      content: [fullNameOf(test), ...unexplained.map(({ content }) => content)].join("\n"),
      level: !isEmptied && (isRewrite || mayFollowCode) ? "warn" : undefined,
    },
  ];
}
