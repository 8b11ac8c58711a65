import { isUtf8 } from "node:buffer";
import type { ChangedFile } from "../core/change.js";
import { LIMITS } from "../core/limits.js";
import { ReadAllowance } from "../core/read-allowance.js";
import type { Unread } from "../core/result.js";
import { hasStrayBytes } from "./names.js";
import type { Repository } from "./repository.js";
import { GitSource } from "./source.js";

const REASON =
  "It links to a name that is not UTF-8, so it cannot be followed. Rename what it links to.";

/**
 * Rules read a link's target as text, and so would miss the file behind one that is not UTF-8.
 * That matters only where a change touches a link or such a name.
 */
export async function listLinksNotFollowed(
  repository: Repository,
  commit: string,
  files: ChangedFile[],
): Promise<Unread[]> {
  if (!files.some(({ path, head }) => head?.mode === "symlink" || hasStrayBytes(path))) return [];
  const source = new GitSource(repository);
  const links = (await source.listTree(commit)).entries.filter(({ mode }) => mode === "symlink");
  const targets = await source.readFiles(
    links.map((link) => ({ ...link, commit })),
    new ReadAllowance(LIMITS.bytes),
  );
  return links.flatMap(({ path }, index) => {
    const target = targets[index];
    return target?.status === "read" && !isUtf8(target.bytes) ? [{ path, reason: REASON }] : [];
  });
}
