import { expect, test } from "@jest/globals";
import { ADVISORIES } from "../../rules/advisories/catalogue.js";
import { RULES } from "../../rules/index.js";
import { reviewSample } from "../support/review-sample.js";
import { loadExamples, NOT_IN_A_DIFF } from "./tables.js";

const examples = await loadExamples();

test.each(examples)(
  "$rule flags the precondition of $advisory, and not its look-alike",
  async (example) => {
    const rules = RULES.filter(({ id }) => id === example.rule);
    const flagged = await reviewSample(example.precondition, rules);
    expect(flagged.findings.flatMap(({ citations }) => citations.map(({ id }) => id))).toContain(
      example.advisory,
    );
    expect(await reviewSample(example.lookalike, rules)).toMatchObject({
      findings: [],
      unread: [],
    });
  },
);

test("every advisory but the code patterns has an example, or a reason why it cannot", () => {
  const covered = new Set([
    ...examples.map(({ advisory }) => advisory),
    ...Object.keys(NOT_IN_A_DIFF),
  ]);
  const missing = ADVISORIES.filter(
    ({ id, family }) => family !== "code-pattern" && !covered.has(id),
  );
  expect(missing.map(({ id }) => id)).toEqual([]);
});
