import { fileModeOf, type TreeEntry } from "../core/change.js";
import type { Tree } from "../core/source.js";
import type { GitHub, RepositoryName } from "./client.js";

export interface SizedEntry extends TreeEntry {
  blob: string;
  /** In bytes. */
  size: number;
}

export interface SizedTree extends Tree {
  entries: SizedEntry[];
}

/** Past this many folders listed on their own, the tree is given as incomplete. */
const MOST_FOLDERS = 60;

/** GitHub cuts a listing at 100,000 entries. Such a tree is asked for again, folder by folder. */
export function listTree(
  github: GitHub,
  repository: RepositoryName,
  commit: string,
): Promise<SizedTree> {
  let foldersLeft = MOST_FOLDERS;

  async function list(sha: string, prefix: string, isRecursive: boolean) {
    const { data } = await github.api.rest.git.getTree({
      ...repository,
      tree_sha: sha,
      ...(isRecursive && { recursive: "true" }),
    });
    const entries = data.tree
      .filter(({ type }) => type !== "tree")
      .map(({ path, mode, sha, size = 0 }): SizedEntry => ({
        path: prefix + path,
        mode: fileModeOf(mode),
        blob: sha,
        size,
      }));
    const folders = data.tree.filter(({ type }) => type === "tree");
    return { tree: { entries, isComplete: !data.truncated }, folders };
  }

  async function listWhole(sha: string, prefix: string): Promise<SizedTree> {
    const { tree } = await list(sha, prefix, true);
    if (tree.isComplete) return tree;
    const top = await list(sha, prefix, false);
    if (top.folders.length > foldersLeft) return tree;
    foldersLeft -= top.folders.length;

    const parts = [top.tree];
    for (const folder of top.folders)
      parts.push(await listWhole(folder.sha, `${prefix}${folder.path}/`));
    return {
      entries: parts.flatMap(({ entries }) => entries),
      isComplete: parts.every(({ isComplete }) => isComplete),
    };
  }

  return listWhole(commit, "");
}
