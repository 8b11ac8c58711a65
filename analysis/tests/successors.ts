import type { TestChanges } from "./changes.js";
import { allWordsOf, type Block, isDisabled, type Words } from "./model.js";

/** The share of a test's names, and of its literals, that must live on for it to have been merged. */
const MOST = 0.75;

/** Tells whether what a test or an assertion said lives on in a table, a helper or a larger test. */
export function successorFinder({ edits, formerOf }: TestChanges) {
  const byFile = edits.map(({ before, after }) => {
    const shared = new Set(before.filter(({ kind }) => kind !== "test").flatMap(wordsOf));
    const grown = after.filter((block) => {
      const former = formerOf.get(block);
      const known = block.kind === "test" ? new Set(former && wordsOf(former)) : shared;
      return !isDisabled(block) && wordsOf(block).some((word) => !known.has(word));
    });
    return { fresh: new Set(grown.flatMap(wordsOf)), all: new Set(after.flatMap(wordsOf)) };
  });
  const growing = byFile.filter(({ fresh }) => fresh.size > 0);

  return ({ names, literals }: Words): boolean =>
    growing.some(({ fresh, all }) =>
      literals.size > 0
        ? holdsMost(fresh, literals) && holdsMost(all, names, 0.5)
        : holdsMost(fresh, names),
    );
}

function wordsOf({ words }: Block): string[] {
  return allWordsOf(words);
}

function holdsMost(pool: Set<string>, words: Set<string>, share = MOST): boolean {
  return [...words].filter((word) => pool.has(word)).length >= share * words.size;
}
