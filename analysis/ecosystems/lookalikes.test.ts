import { expect, test } from "@jest/globals";
import { withoutShortcuts } from "../../core/shortcuts.js";
import { go } from "./go/index.js";
import { imitatedPackage } from "./lookalikes.js";
import { npm } from "./npm/index.js";
import { python } from "./python/index.js";

/** Each character dropped, doubled, changed, and swapped with the next. */
function slipsOf(name: string): string[] {
  return [...name].flatMap((letter, at) => {
    const [before, after] = [name.slice(0, at), name.slice(at + 1)];
    const swapped = after.charAt(0) + letter + after.slice(1);
    return [after, letter + letter + after, `q${after}`, swapped].map((rest) => before + rest);
  });
}

test.each([
  ["npm", npm, [...slipsOf("chalk"), ...slipsOf("@types/node"), "l.oda-s.h"]],
  ["pypi", python, slipsOf("numpy")],
  ["go", go, [...slipsOf("github.com/boltdb/bolt"), "github.com/boltdb-go/bolt"]],
] as const)("the index of %s names loses no look-alike", async (_, ecosystem, names) => {
  const judge = () => Promise.all(names.map((name) => imitatedPackage(ecosystem, name)));
  const found = await judge();
  expect(found.filter(Boolean).length).toBeGreaterThan(names.length / 3);
  expect(found).toEqual(await withoutShortcuts(judge));
});
