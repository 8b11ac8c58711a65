import { expand } from "brace-expansion";
import { maySkip } from "./shortcuts.js";
import picomatch from "picomatch";

export type PathTest = (path: string) => boolean;

interface Pattern {
  glob: string;
  /** A path that matches holds one of these. */
  clues: string[];
  test?: PathTest;
}

/** Any letter case, and `s` so that a line break in a file's name cannot slip past `**`. */
const OPTIONS = { dot: true, nonegate: true, noextglob: true, windows: false, flags: "is" };

/**
 * Remit's own globs, from the repository's root. A plain folder name covers all that is under it.
 * For globs that anyone else wrote, use `matchesWritten`.
 */
export function matchesAny(globs: readonly string[]): PathTest {
  // Prepared on first use: rules declare many globs that most runs never need.
  let patterns: Pattern[] | undefined;
  return (path) => {
    patterns ??= globs.map((glob) => ({ glob, clues: cluesOf(glob) }));
    const lowerCase = path.toLowerCase();
    return patterns.some(
      (pattern) =>
        !maySkip(!pattern.clues.some((clue) => lowerCase.includes(clue))) &&
        (pattern.test ??= picomatch(patternsFor(pattern.glob), OPTIONS))(path),
    );
  };
}

/** For each alternative, its longest plain text. Few paths hold one, and compiling a glob is slow. */
function cluesOf(glob: string): string[] {
  const alternatives = glob.includes("{") ? expand(glob) : [glob];
  return alternatives.map((alternative) =>
    alternative
      .toLowerCase()
      .split(/\[.*\]|[^\w.-]/)
      .reduce((longest, text) => (text.length > longest.length ? text : longest)),
  );
}

function patternsFor(glob: string): string[] {
  return glob.includes("*") ? [glob] : [glob, `${glob}/**`];
}
