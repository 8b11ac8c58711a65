// What a review thread keeps, so that the next push neither fetches nor parses it again. No result
// of a rule is kept: every rule runs on every push.
import { deserialize, serialize } from "node:v8";
import { DocumentShelf } from "../core/document-shelf.js";
import type { Kept } from "../core/file-store.js";
import { LIMITS } from "../core/limits.js";
import { BoundedShelf, type Shelf } from "../core/shelf.js";
import { watchTimeouts } from "../core/timeouts.js";
import type { PullReview } from "../pipeline/review-pull.js";

export interface Owner {
  installationId: number;
  repositoryId: number;
}

/** What an entry takes beside its key and value. */
const ENTRY_BYTES = 300;

type Limits = Record<keyof typeof LIMITS.betweenReviews, number>;

export function pullKeyOf(owner: Owner, number: number): string {
  return `${repositoryKeyOf(owner)}#${number}`;
}

export class ReviewShelves {
  /** Serialised, so that its size is known, it stays off the heap, and each review gets a copy. */
  readonly #data: BoundedShelf<Buffer>;
  /** By pull request, since the analyses that hang on a document are live objects. */
  readonly #documents: BoundedShelf<DocumentShelf>;
  readonly #othersCharacters: number;

  constructor(
    private readonly limits: Limits = LIMITS.betweenReviews,
    heapMegabytes = limits.heapMegabytes,
  ) {
    const share = Math.min(1, heapMegabytes / limits.heapMegabytes);
    this.#othersCharacters = share * limits.othersCharacters;
    this.#documents = new BoundedShelf(
      share * LIMITS.keptCharacters,
      ({ characters }) => characters + ENTRY_BYTES,
    );
    this.#data = new BoundedShelf(
      limits.totalBytes,
      (bytes, key) => bytes.length + key.length + ENTRY_BYTES,
    );
  }

  /** Runs a review with what is kept for its pull request. */
  async lendTo<Review extends Pick<PullReview, "result">>(
    owner: Owner,
    number: number,
    review: (kept: Kept) => Promise<Review>,
  ): Promise<Review> {
    const key = pullKeyOf(owner, number);
    const documents = this.#documents.take(key) ?? new DocumentShelf();
    // Other pull requests must not use up this one's memory.
    this.#documents.shrinkTo(this.#othersCharacters);
    const hasTimedOut = watchTimeouts();
    const reviewed = await review({ data: this.#dataOf(owner), documents });
    // A document remembers a failure too, and the next review may not meet it.
    if (reviewed.result.complete && !hasTimedOut()) this.#documents.set(key, documents);
    return reviewed;
  }

  #dataOf(owner: Owner): Shelf {
    const ownKey = (key: string) => `${repositoryKeyOf(owner)} ${key}`;
    return {
      get: (key): unknown => {
        const bytes = this.#data.get(ownKey(key));
        return bytes && deserialize(bytes);
      },
      set: (key, value) => {
        const bytes = serialize(value);
        if (bytes.length <= this.limits.entryBytes) this.#data.set(ownKey(key), bytes);
      },
    };
  }
}

function repositoryKeyOf({ installationId, repositoryId }: Owner): string {
  return `${installationId}/${repositoryId}`;
}
