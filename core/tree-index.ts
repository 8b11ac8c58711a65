import type { TreeEntry } from "./change.js";
import type { Tree } from "./source.js";

interface Index {
  byPath: Map<string, TreeEntry>;
  byLowerCase?: Map<string, TreeEntry>;
}

const indexes = new WeakMap<Tree, Index>();

/** The file that a name opens. Letter case is ignored as a last resort, as on macOS and Windows. */
export function findInTree(tree: Tree, path: string): TreeEntry | undefined {
  const index = indexes.get(tree) ?? { byPath: entriesBy(tree, (name) => name) };
  indexes.set(tree, index);
  const exact = index.byPath.get(path);
  if (exact) return exact;
  index.byLowerCase ??= entriesBy(tree, (name) => name.toLowerCase());
  return index.byLowerCase.get(path.toLowerCase());
}

function entriesBy({ entries }: Tree, keyOf: (path: string) => string): Map<string, TreeEntry> {
  return new Map(entries.map((entry) => [keyOf(entry.path), entry]));
}
