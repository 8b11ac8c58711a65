import picomatch from "picomatch";
import { LIMITS } from "./limits.js";

export type PathTest = (path: string) => boolean;

/** Any letter case, and `s` so that a line break in a file's name cannot slip past `**`. */
const OPTIONS = { dot: true, nonegate: true, noextglob: true, windows: false, flags: "is" };

/** Matches paths from the repository's root. A plain folder name covers all that is under it. */
export function matchesAny(globs: readonly string[]): PathTest {
  let test: PathTest | undefined;
  // Compiled on first use: rules declare many globs that most runs never need.
  return (path) => {
    test ??= picomatch(globs.flatMap(patternsFor), OPTIONS);
    return test(path);
  };
}

/** Why a glob that someone wrote cannot be used, or null if it can. */
export function globProblem(glob: string): string | null {
  const wildcards = glob.match(/\*+/g)?.length ?? 0;
  if (tidy(glob) === "") return "is empty";
  if (glob.startsWith("!"))
    return "starts with !, which is not supported: list exceptions under forbid";
  if (glob.length > LIMITS.globCharacters)
    return `is over ${LIMITS.globCharacters} characters long`;
  if (wildcards > LIMITS.globWildcards) return `has more than ${LIMITS.globWildcards} wildcards`;
  return null;
}

function tidy(glob: string): string {
  const fromRoot = glob
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.\/?$/, "**")
    .replace(/^\.?\//, "");
  return fromRoot.endsWith("/") ? `${fromRoot}**` : fromRoot;
}

function patternsFor(glob: string): string[] {
  // picomatch would read these as a regular expression. In paths they are ordinary characters.
  const pattern = tidy(glob).replace(/[()|+]/g, "\\$&");
  return pattern.includes("*") ? [pattern] : [pattern, `${pattern}/**`];
}
