import { distance } from "fastest-levenshtein";

/** The candidate that a misspelt word most likely meant, or null if none is close. */
export function nearestTo(word: string, candidates: readonly string[]): string | null {
  const [nearest] = candidates
    .map((candidate) => ({ candidate, edits: distance(word, candidate) }))
    .sort((first, second) => first.edits - second.edits);
  return nearest && nearest.edits <= Math.max(2, word.length / 3) ? nearest.candidate : null;
}
