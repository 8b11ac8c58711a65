import type { FileStore } from "../core/file-store.js";
import type { PolicyFile } from "../core/policy/load.js";
import { SETTINGS_FOLDER, type SettingsEntry } from "../core/policy/paths.js";
import { readRuleFiles } from "../core/policy/rule-files.js";
import type { Repository } from "./repository.js";
import { parseTreeEntry } from "./source.js";

/** What `.github` holds at a commit. This fails where the clone lacks that folder's tree. */
export async function listLocalSettings(
  repository: Repository,
  commit: string,
): Promise<SettingsEntry[]> {
  // `ls-tree` has no way to ignore letter case, so it is given every spelling.
  const folders = spellingsOf(SETTINGS_FOLDER).map((name) => `${name}/`);
  const listing = await repository.text(["ls-tree", "-r", "-z", "--full-tree", commit, ...folders]);
  return listing.split("\0").slice(0, -1).map(parseTreeEntry);
}

export async function readLocalRuleFiles(
  repository: Repository,
  store: FileStore,
  commit: string,
): Promise<PolicyFile[]> {
  return readRuleFiles(store, commit, await listLocalSettings(repository, commit));
}

function spellingsOf(name: string): string[] {
  if (name === "") return [""];
  const first = name.charAt(0);
  const starts = [...new Set([first, first.toUpperCase()])];
  return spellingsOf(name.slice(1)).flatMap((rest) => starts.map((start) => start + rest));
}
