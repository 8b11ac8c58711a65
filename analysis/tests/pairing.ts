import { pairBy } from "../pairs.js";
import { allWordsOf, type Block, fullNameOf } from "./model.js";

/** A test, and the changed file that it is in. A renamed file has one name here. */
export interface PlacedTest {
  test: Block;
  file: string;
}

export interface Pairing {
  /** Each test before the change, by what it became. */
  formerOf: Map<Block, Block>;
  gone: PlacedTest[];
  added: PlacedTest[];
  /** Old tests that some new test is somewhat like, though too little to call them one. */
  echoed: Set<Block>;
}

/** From the surest sign that two tests are one to the least sure. Null matches nothing. */
const IDENTITIES: ((placed: PlacedTest) => string | null)[] = [
  ({ test, file }) => JSON.stringify([file, fullNameOf(test), test.body]),
  ({ test }) => JSON.stringify([test.name, test.body]),
  ({ test, file }) => JSON.stringify([file, fullNameOf(test)]),
  ({ test }) => test.body || null,
  ({ test, file }) => JSON.stringify([file, test.name]),
  ({ test }) => fullNameOf(test),
  ({ test }) => test.name,
];

const SAME_TEST = 0.6;
const SIMILAR_TEST = 0.4;
/** Past this, tests that were both renamed and edited are judged as replaced. */
const MOST_COMPARISONS = 40_000;

/** Follows tests through moves, renames and edits. */
export function pairTests(before: PlacedTest[], after: PlacedTest[]): Pairing {
  const { pairs, removed: gone, added } = pairBy(before, after, IDENTITIES);
  const formerOf = new Map(pairs.map(([old, fresh]) => [fresh.test, old.test]));
  const followed = new Set<Block>();
  const similar = similarPairs(gone, added);
  for (const { old, fresh, likeness } of similar) {
    if (likeness < SAME_TEST || followed.has(old) || formerOf.has(fresh)) continue;
    followed.add(old);
    formerOf.set(fresh, old);
  }
  return {
    formerOf,
    echoed: new Set(similar.map(({ old }) => old)),
    gone: gone.filter(({ test }) => !followed.has(test)),
    added: added.filter(({ test }) => !formerOf.has(test)),
  };
}

/** The most alike first. */
function similarPairs(gone: PlacedTest[], added: PlacedTest[]) {
  if (gone.length * added.length > MOST_COMPARISONS) return [];
  const candidates = added.map(({ test }) => ({ fresh: test, words: vocabularyOf(test) }));
  return gone
    .flatMap(({ test: old }) => {
      const oldWords = [...vocabularyOf(old)];
      return candidates.map(({ fresh, words }) => {
        const shared = oldWords.filter((word) => words.has(word)).length;
        return { old, fresh, likeness: (2 * shared) / (oldWords.length + words.size) };
      });
    })
    .filter(({ likeness }) => likeness >= SIMILAR_TEST)
    .sort((first, second) => second.likeness - first.likeness);
}

function vocabularyOf({ name, words }: Block): Set<string> {
  const titleWords = name.split(/[\W_]+|(?=[A-Z][a-z])/).map((word) => word.toLowerCase());
  return new Set([...allWordsOf(words), ...titleWords]);
}
