import { expect, test } from "@jest/globals";
import fc from "fast-check";
import picomatch from "picomatch";
import { coversGlob, globProblem, matchesWritten } from "./written-glob.js";

test.each([
  ["src/mail/**", "SRC/Mail/.hidden/a.js", true],
  ["src\\mail\\", "src/mail/a.js", true],
  ["/src/mail", "src/mail/a.js", true],
  ["src/mail", "src/mailer/a.js", false],
  ["**/*.{js,ts}", "a.ts", true],
  ["*.md", "docs/a.md", false],
  ["app/(admin)/[id]/**", "app/(admin)/[id]/page.tsx", true],
  ["app/[id]/**", "app/i/page.tsx", false],
  [".", "a/b", true],
])("%s against %s is %s", (glob, path, expected) => {
  expect(matchesWritten([glob])(path)).toBe(expected);
});

test("it agrees with picomatch on ordinary globs", () => {
  const segments = (...words: string[]) =>
    fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 });
  const agrees = (folders: string[], names: string[]) => {
    const [glob, path] = [[...folders, "*.js"].join("/"), `${names.join("/")}.js`];
    expect(matchesWritten([glob])(path)).toBe(picomatch.isMatch(path, glob, { dot: true }));
  };
  const globs = segments("a", "ab", "*", "**", "a*", "*b", "?", "{a,b}");
  fc.assert(fc.property(globs, segments("a", "b", "ab", ".a"), agrees), { seed: 7, numRuns: 2000 });
});

test("globs that would stall a regular expression get an answer", () => {
  expect(matchesWritten([`${"*a".repeat(100)}b`])("a".repeat(4000))).toBe(false);
  expect(matchesWritten([`${"**/a/".repeat(40)}b`])("a/".repeat(2000))).toBe(false);
  expect(globProblem("{a,b}".repeat(40))).toBe("has more than 64 alternatives in braces");
});

test.each([
  ["src/**", "src/mail/*.js", true],
  ["src", "src/**", true],
  ["src/*", "src/**", false],
  ["src/mail/**", "src/{mail,billing}/**", false],
  ["src/*/**/*.js", "src/**/*.js", false],
])("that %s covers %s is %s", (wider, glob, expected) => {
  expect(coversGlob([wider], glob)).toBe(expected);
});
