import type { FileStore } from "../core/file-store.js";
import type { PolicyFile } from "../core/policy/load.js";
import { readRuleFiles, RULES_FOLDER } from "../core/policy/rule-files.js";
import type { Repository } from "./repository.js";

/**
 * The custom rule files at a commit. Only their folder is listed.
 * This fails where the clone lacks `.github`, in which a look-up by name would see no policy.
 */
export async function readLocalRuleFiles(
  repository: Repository,
  store: FileStore,
  commit: string,
): Promise<PolicyFile[]> {
  const listing = await repository.text([
    "ls-tree",
    "-z",
    "--name-only",
    "--full-tree",
    commit,
    `${RULES_FOLDER}/`,
  ]);
  return readRuleFiles(store, commit, listing.split("\0"));
}
