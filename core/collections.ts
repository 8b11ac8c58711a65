/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** The items of `these` that `those` lacks. Repeats count: a third copy of two is extra. */
export function extraItems<Item>(
  these: readonly Item[],
  those: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const unmatched = new Map<string, number>();
  for (const item of those) {
    const key = keyOf(item);
    unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  }
  return these.filter((item) => {
    const key = keyOf(item);
    const copies = unmatched.get(key) ?? 0;
    if (copies > 0) unmatched.set(key, copies - 1);
    return copies === 0;
  });
}

export function compareText(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}
