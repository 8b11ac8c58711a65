import { expect, test } from "@jest/globals";
import fc from "fast-check";
import picomatch from "picomatch";
import { matchesAny } from "./glob.js";

const GLOBS = [
  "**/*[._-]{test,spec}.*",
  "**/{changelog,news}{,.md}",
  "**/.github/{a,{docs,test}}/**",
  "**/{*,Spec}.m?",
  "**/[nt]e{w,}s{,t}.md",
  "docs",
];
const PIECES = [
  "/",
  "/",
  ".",
  "_",
  "a",
  "md",
  ".md",
  "test",
  "SPEC",
  "News",
  "docs",
  ".github",
  "\n",
];

test("the look for plain text in a path never changes whether it matches", () => {
  const paths = fc.sample(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }), {
    seed: 1,
    numRuns: 5000,
  });
  const all = [...paths.map((pieces) => pieces.join("")), ".github/Docs/a"];
  for (const glob of GLOBS) {
    const patterns = glob.includes("*") ? [glob] : [glob, `${glob}/**`];
    const whole = picomatch(patterns, { dot: true, flags: "is" });
    const expected = all.filter((path) => whole(path));
    expect(expected).not.toHaveLength(0);
    expect(all.filter(matchesAny([glob]))).toEqual(expected);
  }
});
