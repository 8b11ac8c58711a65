import type { FileStore } from "../core/file-store.js";
import type { PolicyFile } from "../core/policy/load.js";
import { readRuleFiles, RULES_FOLDER } from "../core/policy/rule-files.js";
import type { Repository } from "./repository.js";

/** The custom rule files at a commit. Only their folder is listed. */
export async function readLocalRuleFiles(
  repository: Repository,
  store: FileStore,
  commit: string,
): Promise<PolicyFile[]> {
  const [folder] = await repository.objects.describe([`${commit}:${RULES_FOLDER}`]);
  if (folder?.type !== "tree") return [];
  const listing = await repository.text(["ls-tree", "-z", "--name-only", folder.id]);
  const paths = listing.split("\0").map((name) => `${RULES_FOLDER}/${name}`);
  return readRuleFiles(store, commit, paths);
}
