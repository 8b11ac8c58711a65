import type { TreeEntry } from "./change.js";
import { groupBy } from "./collections.js";
import type { Tree } from "./source.js";

const indexes = new WeakMap<Tree, Map<string, TreeEntry[]>>();

/** The file of that name, or else all that it could open on macOS and Windows, where case does not count. */
export function filesNamed(tree: Tree, path: string): TreeEntry[] {
  const index = indexes.get(tree) ?? groupBy(tree.entries, (entry) => entry.path.toLowerCase());
  indexes.set(tree, index);
  const alike = index.get(path.toLowerCase()) ?? [];
  const exact = alike.find((entry) => entry.path === path);
  return exact ? [exact] : alike;
}
