import { expect, test } from "@jest/globals";
import { projectOf, TITLE } from "../bench/speed/made-up-project.js";
import { RULES } from "../rules/index.js";
import { reviewSample, type Sample } from "../test/support/review-sample.js";
import { Document } from "./document.js";
import { findIntroduced } from "./introduced.js";
import { withoutShortcuts } from "./shortcuts.js";

// `testRule` makes the same comparison on every example of every rule.

test("without shortcuts the base is analysed although the head has nothing", async () => {
  const analysed: string[] = [];
  const sides = { before: new Document("a", "base"), after: new Document("a", "head") };
  const find = () => findIntroduced(sides, ({ text }) => (analysed.push(text), []));
  await find();
  expect(analysed.splice(0)).toEqual(["head"]);
  await withoutShortcuts(find);
  expect(analysed).toEqual(["head", "base"]);
});

test("all rules together give the same result without shortcuts", async () => {
  const { before, edits } = projectOf(20);
  const sample = { before, after: edits, title: TITLE } as Sample;
  const result = await reviewSample(sample, RULES);
  expect(result.findings.length).toBeGreaterThanOrEqual(4);
  expect(await withoutShortcuts(() => reviewSample(sample, RULES))).toEqual(result);
});
