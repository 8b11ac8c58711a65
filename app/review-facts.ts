// Keeps what reviews have learnt about files, so that the next push does not parse them again.
//
// The main thread holds the facts. A review is handed a copy of its repository's, and hands back
// the ones that it used or learnt. So any thread can take any review, and holds nothing of another
// installation's afterwards.
import { deserialize, serialize } from "node:v8";
import type { KeptFacts } from "../core/file-store.js";
import { LIMITS } from "../core/limits.js";

/** Serialised facts by key, the least recently used first. Text passes cheaply between threads. */
export type StoredFacts = Map<string, string>;

export interface FactOwner {
  installationId: number;
  repositoryId: number;
}

/** What a Map takes for an entry, beside its key and value. */
const ENTRY_BYTES = 100;

/** On the main thread. Past a limit, what was used longest ago goes first. */
export class FactCache {
  readonly #repositories = new Map<string, { facts: StoredFacts; bytes: number }>();

  constructor(
    private readonly limits: Record<keyof typeof LIMITS.keptFacts, number> = LIMITS.keptFacts,
  ) {}

  factsOf(owner: FactOwner): StoredFacts {
    return this.#repositories.get(keyOf(owner))?.facts ?? new Map<string, string>();
  }

  keep(owner: FactOwner, used: StoredFacts): void {
    const facts = this.factsOf(owner);
    for (const [key, value] of used) setAsNewest(facts, key, value);
    if (facts.size === 0) return;
    const bytes = dropOldest(
      facts,
      this.limits.repositoryBytes,
      (value, key) => key.length + value.length + ENTRY_BYTES,
    );
    setAsNewest(this.#repositories, keyOf(owner), { facts, bytes });
    dropOldest(this.#repositories, this.limits.totalBytes, (repository) => repository.bytes);
  }
}

/** In a review's thread. */
export class ReviewFacts implements KeptFacts {
  readonly used: StoredFacts = new Map();

  constructor(private readonly stored: StoredFacts = new Map()) {}

  get(key: string): { facts: unknown } | null {
    const value = this.stored.get(key);
    if (value === undefined) return null;
    this.used.set(key, value);
    return { facts: deserialize(Buffer.from(value, "latin1")) };
  }

  set(key: string, facts: unknown): void {
    const bytes = serialize(facts);
    if (bytes.length <= LIMITS.keptFacts.fileBytes) this.used.set(key, bytes.toString("latin1"));
  }
}

function keyOf({ installationId, repositoryId }: FactOwner): string {
  return `${installationId}/${repositoryId}`;
}

function setAsNewest<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
}

/** Gives the size of what is left. */
function dropOldest<Value>(
  map: Map<string, Value>,
  most: number,
  sizeOf: (value: Value, key: string) => number,
): number {
  let size = [...map].reduce((sum, [key, value]) => sum + sizeOf(value, key), 0);
  for (const [key, value] of map) {
    if (size <= most) break;
    map.delete(key);
    size -= sizeOf(value, key);
  }
  return size;
}
