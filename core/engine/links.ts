import type { TreeEntry } from "../change.js";
import { UnreadableError } from "../errors.js";
import type { Tree } from "../source.js";

/** As many as Linux follows. */
const MOST_HOPS = 40;

/**
 * The file that opening a path would reach, through links in its folders too. Null where that is
 * outside the repository, or nothing. Letter case is ignored as a last resort, as macOS does.
 */
export async function resolveLinks(
  path: string,
  tree: Tree,
  targetOf: (link: TreeEntry) => Promise<string>,
): Promise<TreeEntry | null> {
  const find = (wanted: string) =>
    tree.entries.find((entry) => entry.path === wanted) ??
    tree.entries.find((entry) => entry.path.toLowerCase() === wanted.toLowerCase());
  const reached: string[] = [];
  const ahead = path.split("/");
  let hops = 0;

  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      if (reached.pop() === undefined) return null;
      continue;
    }
    const entry = find([...reached, name].join("/"));
    if (entry?.mode !== "symlink") {
      reached.push(name);
      continue;
    }
    const target = await targetOf(entry);
    if (target.startsWith("/")) return null;
    ahead.unshift(...target.split("/", MOST_HOPS + 1));
    if (++hops > MOST_HOPS || ahead.length > MOST_HOPS)
      throw new UnreadableError(path, "It is a link that leads through too many others.");
  }

  const entry = find(reached.join("/"));
  if (!entry && !tree.isComplete)
    throw new UnreadableError(path, "It is a link, and GitHub did not list its target.");
  return entry ?? null;
}
