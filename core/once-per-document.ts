import type { Document } from "./document.js";

/** How much a generation of remembered analyses holds at least, before a new one starts. */
const GENERATION = { documents: 4, characters: 1024 * 1024 };

/** The outcomes of one analysis, by document. */
class Generations<Outcome> {
  #recent = new WeakMap<Document, Outcome>();
  #older = new WeakMap<Document, Outcome>();
  #inRecent = { documents: 0, characters: 0 };

  constructor(private readonly characters: number) {}

  find(document: Document): Outcome | undefined {
    return this.#recent.get(document) ?? this.#older.get(document);
  }

  keep(document: Document, outcome: Outcome): void {
    if (this.#recent.has(document)) return;
    const { documents, characters } = this.#inRecent;
    if (documents >= GENERATION.documents && characters >= this.characters) {
      [this.#recent, this.#older] = [new WeakMap(), this.#recent];
      this.#inRecent = { documents: 0, characters: 0 };
    }
    this.#recent.set(document, outcome);
    this.#inRecent.documents++;
    this.#inRecent.characters += document.text.length;
  }
}

let generationsByAnalysis = new WeakMap<object, Generations<unknown>>();

/** For when memory is short. Each analysis is made again when it is next needed. */
export function forgetAnalyses(): void {
  generationsByAnalysis = new WeakMap();
}

/**
 * Shares one analysis of a document between rules, and frees it with the document. Only two
 * generations are kept, since a rule may hold many documents and their trees would not all fit.
 */
export function oncePerDocument<Result>(
  analyse: (document: Document) => Result,
  characters = GENERATION.characters,
) {
  const key = {};
  const generations = () => {
    if (!generationsByAnalysis.has(key))
      generationsByAnalysis.set(key, new Generations(characters));
    return generationsByAnalysis.get(key) as Generations<() => Result>;
  };
  return (document: Document): Result => {
    const outcome = generations().find(document) ?? outcomeOf(() => analyse(document));
    generations().keep(document, outcome);
    return outcome();
  };
}

/** A failure is kept too, or each rule would parse a broken file anew. */
function outcomeOf<Result>(work: () => Result): () => Result {
  try {
    const result = work();
    return () => result;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}
