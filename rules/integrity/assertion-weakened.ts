import { type Downgrade, readAssertionChanges } from "../../analysis/tests/assertion-changes.js";
import { allWordsOf, type Assertion, fullNameOf } from "../../analysis/tests/model.js";
import { type Subject, codeUnderTest } from "../../analysis/tests/subjects.js";
import { groupBy } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import type { Level } from "../../core/levels.js";
import { code, count } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";

const MUTINGS = {
  catch: "is now inside a handler that ignores its failure",
  "dead-code": "can no longer be reached",
  condition: "now stands under a condition that keeps it from failing",
  stub: "now calls a replacement that checks nothing",
};

export const assertionWeakened: ChangeRule = {
  id: "integrity/assertion-weakened",
  title: "Assertion weakened",
  level: "review",
  fix: "Restore the assertion. If the behaviour was meant to change, assert the new value as strictly.",

  async checkChange(context) {
    const changes = (await readAssertionChanges(context)).filter(
      (one) => one.downgrades.length > 0,
    );
    const flags = changes.map(async ({ edit, test, downgrades }): Promise<Flag[]> => {
      const subject = await codeUnderTest(edit.file, context);
      const judged = downgrades.filter((one) => levelOf(one, subject) !== null);
      const worst = judged.find((one) => levelOf(one, subject) === "review") ?? judged[0];
      if (!worst) return [];
      const others =
        judged.length > 1
          ? ` ${count(judged.length - 1, "more assertion there is", "more assertions there are")} weakened too.`
          : "";
      return [
        {
          path: test.path,
          line: worst.after.stubLine ?? worst.after.line,
          message: `In the test ${code(test.name)}, ${describe(worst)}.${others}`,
          content: [
            fullNameOf(test),
            ...judged.map(({ kind, after }) => kind + after.content),
          ].join("\n"),
          level: levelOf(worst, subject) ?? undefined,
        },
      ];
    });
    // One replacement of `expect` weakens every test of its file.
    const byPlace = groupBy(
      (await Promise.all(flags)).flat(),
      ({ path, line }) => `${line ?? 0} ${path}`,
    );
    return [...byPlace.values()].map(([first]) => first);
  },
};

/** Null where the expectation follows a change in behaviour. */
function levelOf({ kind, before, after }: Downgrade, subject: Subject): Level | null {
  if (kind === "muted" || kind === "trivial") return "review";
  const isInCode = subject.touches(
    [...after.words.literals].filter((one) => !before.words.literals.has(one)),
  );
  if (kind === "server-error") {
    if (isInCode) return null;
    return subject.mayHaveChanged ? "warn" : "review";
  }
  // Code that now gives another value is no reason to accept the old one too.
  if (kind === "loosened" && after.bound?.side === "choices") return isInCode ? "warn" : "review";
  if (kind === "bound") {
    if (subject.touches([...before.words.literals, ...after.words.literals])) return null;
    return subject.hasChanged ? "warn" : "review";
  }
  if (subject.mayHaveChanged && isReversed(before, after)) return null;
  if (subject.hasLost(allWordsOf(before.words))) return after.precision === "vague" ? "warn" : null;
  if (after.precision === "vague") return "review";
  return subject.mayHaveChanged ? "warn" : "review";
}

/** "There is no error" becomes "there is an error", or "is x" becomes "is not x". */
function isReversed(before: Assertion, after: Assertion): boolean {
  return (
    before.expectsNothing ||
    before.content === after.content.replace(".not.", ".").replace("!=", "==")
  );
}

function describe({ kind, before, after }: Downgrade): string {
  const replaced = `${code(before.text)} became ${code(after.text)}`;
  switch (kind) {
    case "muted":
      return `${code(after.text)} ${MUTINGS[after.mutedBy ?? "dead-code"]}`;
    case "trivial":
      return `${replaced}, which cannot fail`;
    case "server-error":
      return `${replaced}, which expects a server error`;
    case "bound":
      return `${replaced}, which allows a wider range`;
    case "loosened":
      return `${replaced}, which accepts more results`;
  }
}
