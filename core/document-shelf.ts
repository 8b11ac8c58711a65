import { Document } from "./document.js";
import { LIMITS } from "./limits.js";
import { BoundedShelf } from "./shelf.js";
import { maySkip } from "./shortcuts.js";

/**
 * Analyses hang on a document, so all who get the same one share them: the rules, the two sides of
 * an unchanged file, and in the App a later push. So a document must hold nothing of one review.
 */
export class DocumentShelf {
  /** Set while rules run. A rule may read many files in time, and parse them long after. */
  refuseIfLate: ((path: string) => void) | null = null;
  readonly #documents = new BoundedShelf<Document>(
    LIMITS.keptCharacters,
    ({ rawText }, key) => rawText.length + key.length,
  );

  get characters(): number {
    return this.#documents.size;
  }

  /** `version` must differ wherever the text, or what is made of it, can. */
  open(path: string, version: string, text: string, asUtf8: string | null): Document {
    const key = `${version}:${path}`;
    const known = this.#documents.get(key);
    if (known && maySkip(true)) return known;
    const document = new Document(path, text, asUtf8, () => this.refuseIfLate?.(path));
    this.#documents.set(key, document);
    return document;
  }
}
