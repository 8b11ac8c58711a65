import type { TreeEntry } from "../change.js";
import { UnreadableError } from "../errors.js";
import type { Tree } from "../source.js";
import { filesNamed } from "../tree-index.js";

/** As many as Linux follows. */
const MOST_HOPS = 40;

/**
 * The file that opening a path would reach, through links in its folders too. Null where that is
 * outside the repository, or nothing.
 */
export async function resolveLinks(
  path: string,
  tree: Tree,
  targetOf: (link: TreeEntry) => Promise<string>,
): Promise<TreeEntry | null> {
  const find = (name: string) => {
    const [entry, another] = filesNamed(tree, name);
    if (!another) return entry;
    throw new UnreadableError(
      path,
      "It is a link to one of several files whose names differ only in case.",
    );
  };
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
