import { groupBy } from "../core/collections.js";

/**
 * Pairs what was with what is, trying each way of identifying items in turn on those that are
 * left. An identity of null matches nothing.
 */
export function pairBy<Item>(
  before: readonly Item[],
  after: readonly Item[],
  identities: readonly ((item: Item) => string | null)[],
): { pairs: [Item, Item][]; removed: Item[]; added: Item[] } {
  const pairs: [Item, Item][] = [];
  const added = new Set(after);
  let removed = [...before];
  for (const identityOf of identities) {
    const candidates = groupBy([...added].reverse(), identityOf);
    candidates.delete(null);
    removed = removed.filter((old) => {
      const match = candidates.get(identityOf(old))?.pop();
      if (match === undefined) return true;
      pairs.push([old, match]);
      added.delete(match);
      return false;
    });
  }
  return { pairs, removed, added: [...added] };
}
