/** Keeps what could be had again at a cost. Anything on it may be gone by the next look. */
export interface Shelf<Value = unknown> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
}

export const NO_SHELF: Shelf = { get: () => undefined, set: () => undefined };

/** Past its limit, what was used longest ago goes first. */
export class BoundedShelf<Value> implements Shelf<Value> {
  readonly #entries = new Map<string, { value: Value; size: number }>();
  #size = 0;

  constructor(
    private readonly most: number,
    private readonly sizeOf: (value: Value, key: string) => number,
  ) {}

  get size(): number {
    return this.#size;
  }

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    // A Map lists last what was set last.
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry.value;
  }

  set(key: string, value: Value): void {
    this.take(key);
    const size = this.sizeOf(value, key);
    // It would push out all the others, and then itself.
    if (size > this.most) return;
    this.#entries.set(key, { value, size });
    this.#size += size;
    this.shrinkTo(this.most);
  }

  take(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    this.#size -= entry?.size ?? 0;
    return entry?.value;
  }

  shrinkTo(most: number): void {
    for (const key of this.#entries.keys()) {
      if (this.#size <= most) break;
      this.take(key);
    }
  }
}

/** Asks in one batch for the answers that are not kept. Null may mean "not yet", so it is never kept. */
export async function keptOrAsked<Item, Answer>(
  shelf: Shelf,
  items: readonly Item[],
  keyOf: (item: Item) => string,
  ask: (missing: Item[]) => Promise<Answer[]>,
): Promise<Answer[]> {
  const kept = items.map((item) => shelf.get(keyOf(item)) as Answer | undefined);
  const missing = items.filter((_, index) => kept[index] === undefined);
  const answers = (missing.length > 0 ? await ask(missing) : []).values();
  return items.map((item, index) => {
    if (kept[index] !== undefined) return kept[index];
    const answer = answers.next().value as Answer;
    if (answer !== null) shelf.set(keyOf(item), answer);
    return answer;
  });
}
