// The one entry in `unchecked` that is no changed file, and that `files` does not count.
import type { Unchecked } from "./result.js";

const KIND = "unchanged files";
const RULES_THAT_SEARCH = /^code\/|^integrity\/broken-reference$/;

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

/** Whether a review could have missed a rule's finding because it could not search the repository. */
export function mayHaveMissed(rule: string, unchecked: readonly Unchecked[]): boolean {
  return RULES_THAT_SEARCH.test(rule) && unchecked.some(isUnsearched);
}

export function changedFilesIn(unchecked: readonly Unchecked[]): Unchecked[] {
  return unchecked.filter((entry) => !isUnsearched(entry));
}
