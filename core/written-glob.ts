// Globs that people write: in a policy, a scope block or a command. A pull request can supply both
// glob and path, and a regular expression would then backtrack for hours, so these have their own
// matcher, whose cost is at most the product of the two lengths.
import { posix } from "node:path";
import { expand } from "brace-expansion";
import type { PathTest } from "./glob.js";
import { LIMITS } from "./limits.js";

const ANY_FOLDERS = "**";

/** From the repository's root, in any letter case. A plain folder name covers all that is under it. */
export function matchesWritten(globs: readonly string[]): PathTest {
  const patterns = globs.flatMap(alternativesOf).map((pattern) => {
    const segments = pattern.split("/");
    return pattern.includes("*") ? segments : [...segments, ANY_FOLDERS];
  });
  return (path) => {
    const names = path.toLowerCase().split("/");
    return patterns.some((segments) => matchesInOrder(segments, names, ANY_FOLDERS, matchesName));
  };
}

/** Paths that stand for any of a glob's matches. */
export function samplePathsOf(glob: string): string[] {
  return alternativesOf(glob).flatMap((pattern) =>
    [pattern.replaceAll("**", "\0/\0"), pattern.replaceAll("**/", "")].map((path) =>
      path.replace(/\*+|\?/g, "\0"),
    ),
  );
}

/** A path that both globs match. It only tries joining their samples, so it can miss one. */
export function sharedPathOf(first: string, second: string): string | undefined {
  const joined = (outer: string, inner: string) => [
    posix.join(outer, inner),
    posix.join(posix.dirname(outer), inner),
    posix.join(posix.dirname(outer), posix.dirname(inner), posix.basename(outer)),
    posix.join(posix.dirname(outer), posix.basename(inner)),
  ];
  const [isInFirst, isInSecond] = [matchesWritten([first]), matchesWritten([second])];
  const others = samplePathsOf(second);
  return samplePathsOf(first)
    .flatMap((one) => others.flatMap((other) => [...joined(one, other), ...joined(other, one)]))
    .find((path) => isInFirst(path) && isInSecond(path));
}

/** Whether `wider` matches all that `glob` does. */
export function coversGlob(wider: readonly string[], glob: string): boolean {
  return samplePathsOf(glob).every(matchesWritten(wider));
}

/** Why a glob cannot be used, or null if it can. `insteadOfNegation` says how to make an exception. */
export function globProblem(
  glob: string,
  insteadOfNegation = "name only the paths that you mean",
): string | null {
  const { globCharacters, globAlternatives } = LIMITS;
  if (tidy(glob) === "") return "is empty";
  if (glob.startsWith("!")) return `starts with !, which is not supported: ${insteadOfNegation}`;
  if (glob.length > globCharacters) return `is over ${globCharacters} characters long`;
  if (alternativesOf(glob).length > globAlternatives)
    return `has more than ${globAlternatives} alternatives in braces`;
  return null;
}

/** Why a glob will not match what was meant, or null. Such a glob is valid, and is taken as written. */
export function globSlip(glob: string): string | null {
  if (/^\s+!/.test(glob)) return "has a ! that counts as part of the path, and negates nothing";
  if (/^\s*[“”„‘’].*[“”‘’]\s*$/.test(glob))
    return "is in curly quotes, which count as part of the path";
  return null;
}

function tidy(glob: string): string {
  const fromRoot = glob
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.\/?$/, ANY_FOLDERS)
    .replace(/^\.?\//, "");
  return fromRoot.endsWith("/") ? fromRoot + ANY_FOLDERS : fromRoot;
}

function alternativesOf(glob: string): string[] {
  return expand(tidy(glob).toLowerCase(), { max: LIMITS.globAlternatives + 1 });
}

function matchesName(pattern: string, name: string): boolean {
  return matchesInOrder(
    pattern,
    name,
    "*",
    (wanted, character) => wanted === "?" || wanted === character,
  );
}

/** On a mismatch only the last wildcard takes one more item: earlier ones never need to. */
function matchesInOrder(
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
  wildcard: string,
  matchesOne: (wanted: string, item: string) => boolean,
): boolean {
  let position = 0;
  let index = 0;
  let retry: { position: number; index: number } | null = null;
  while (index < items.length) {
    const wanted = pattern[position];
    if (wanted === wildcard) {
      retry = { position: ++position, index };
    } else if (wanted !== undefined && matchesOne(wanted, items[index] ?? "")) {
      position++;
      index++;
    } else if (retry) {
      position = retry.position;
      index = ++retry.index;
    } else {
      return false;
    }
  }
  while (pattern[position] === wildcard) position++;
  return position === pattern.length;
}
