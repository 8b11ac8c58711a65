import picomatch from "picomatch";

export type PathTest = (path: string) => boolean;

/** Any letter case, and `s` so that a line break in a file's name cannot slip past `**`. */
const OPTIONS = { dot: true, nonegate: true, noextglob: true, windows: false, flags: "is" };

/**
 * Remit's own globs, from the repository's root. A plain folder name covers all that is under it.
 * For globs that anyone else wrote, use `matchesWritten`.
 */
export function matchesAny(globs: readonly string[]): PathTest {
  let test: PathTest | undefined;
  // Compiled on first use: rules declare many globs that most runs never need.
  return (path) => {
    test ??= picomatch(globs.flatMap(patternsFor), OPTIONS);
    return test(path);
  };
}

function patternsFor(glob: string): string[] {
  return glob.includes("*") ? [glob] : [glob, `${glob}/**`];
}
