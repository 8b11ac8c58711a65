// The one entry in `unchecked` that is no changed file, and that `files` does not count.
import type { Unchecked } from "./result.js";

const KIND = "unchanged files";

export function unsearchedBecause(problem: string): Unchecked {
  return {
    path: `(${KIND})`,
    kind: KIND,
    lacks: ["code"],
    reason: `The repository was not fully searched, so unchanged code that uses the changed files may have been missed. ${problem}`,
  };
}

/** A changed file can have any path, but a kind is Remit's own word. */
export function isUnsearched({ kind }: Unchecked): boolean {
  return kind === KIND;
}

export function changedFilesIn(unchecked: readonly Unchecked[]): Unchecked[] {
  return unchecked.filter((entry) => !isUnsearched(entry));
}
