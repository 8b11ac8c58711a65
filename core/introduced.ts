import { extraItems } from "./collections.js";
import type { Document } from "./document.js";
import { UnreadableError } from "./errors.js";
import { diffLines } from "./line-diff.js";
import type { Sides } from "./rule.js";
import { maySkip } from "./shortcuts.js";

/**
 * What `find` sees after the change and did not see before. Items with the same `content` are the
 * same item, wherever they stand. The base is analysed only if the head has something.
 */
export async function findIntroduced<Item extends { content: string; line: number | null }>(
  { before, after }: Sides,
  find: (document: Document) => Item[] | Promise<Item[]>,
): Promise<Item[]> {
  const now = after ? await find(after) : [];
  if (maySkip(now.length === 0) || !before) return now;

  const earlier = await findIfReadable(before, find);
  // Among equal items, the old ones are those on lines that the change kept.
  const { toBefore } = diffLines(before, after);
  const isKept = (item: Item) => Number(toBefore.has(item.line ?? 0));
  const keptFirst = now.toSorted((first, second) => isKept(second) - isKept(first));
  const introduced = new Set(extraItems(keptFirst, earlier, (item) => item.content));
  return now.filter((item) => introduced.has(item));
}

/** A base that did not parse had no effect, so all that the head holds counts as new. */
export async function findIfReadable<Item>(
  document: Document | null,
  find: (document: Document) => Item[] | Promise<Item[]>,
): Promise<Item[]> {
  try {
    return document ? await find(document) : [];
  } catch (error) {
    if (error instanceof UnreadableError) return [];
    throw error;
  }
}
