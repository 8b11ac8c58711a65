import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { covers, patternsOfExpression } from "./patterns.js";

test.each([
  ["git *", "git push *", true],
  ["git *", "git", true],
  ["git *", "gitk", false],
  ["git push *", "git *", false],
  ["**/.env*", ".env.local", true],
  ["a*a", "a", false],
])("%s covering %s is %s", (wide, narrow, expected) => {
  expect(covers(wide, narrow)).toBe(expected);
});

test("the patterns of an expression match all that it matches", () => {
  const piece = fc.constantFrom(
    "a",
    "b",
    " ",
    ".*",
    "a?",
    "b+",
    "[ab]",
    "(a|b)",
    "(ab)?",
    "(a|b)+",
    "(a|b)*",
    "\\s+",
    "|",
  );
  const source = fc
    .array(piece, { minLength: 1, maxLength: 5 })
    .map((pieces) => `^${pieces.join("")}$`);
  const command = fc
    .string({ unit: fc.constantFrom("a", "b", " "), maxLength: 4 })
    .filter((text) => !text.includes("  "));
  fc.assert(
    fc.property(source, command, (expression, text) => {
      const isCovered = patternsOfExpression(expression).some((pattern) => covers(pattern, text));
      return isCovered || !new RegExp(expression).test(text);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
