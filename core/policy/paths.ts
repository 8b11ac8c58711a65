// Where policy and custom rules live. Letter case never counts: on macOS and Windows a user cannot
// tell one spelling from another, and a file that is passed over would leave a gate open.
import { posix } from "node:path";
import type { TreeEntry } from "../change.js";
import { compareText, unique } from "../collections.js";

export const SETTINGS_FOLDER = ".github";
export const RULES_FOLDER = ".github/remit/rules";

/** The usual spellings of the policy's path, in the order in which they count. */
export const POLICY_PATHS = [".github/remit.yml", ".github/remit.yaml"] as const;

/** A file, link or submodule that may be one of Remit's settings. */
export type SettingsEntry = Pick<TreeEntry, "path" | "mode">;

export function isPolicyFile(path: string): boolean {
  return POLICY_PATHS.some((usual) => usual === path.toLowerCase());
}

/** The policy files among `paths`. The first is the one in force. */
export function policyFilesAmong(paths: readonly string[]): string[] {
  const found = paths.filter(isPolicyFile).sort(compareText);
  return unique([...POLICY_PATHS.filter((usual) => found.includes(usual)), ...found]);
}

/** At any depth under the rules folder. */
export function isRuleFile(path: string): boolean {
  return path.toLowerCase().startsWith(`${RULES_FOLDER}/`) && /\.ya?ml$/i.test(path);
}

/** The rules folder, a folder inside it, or one on the way to it. */
export function mayHoldRules(folder: string): boolean {
  const prefix = `${folder.toLowerCase()}/`;
  return `${RULES_FOLDER}/`.startsWith(prefix) || prefix.startsWith(`${RULES_FOLDER}/`);
}

/** A submodule or a link that stands where a folder of rules would. Neither is followed. */
export function hidesRules({ path, mode }: SettingsEntry): boolean {
  const isFolderLike = mode === "submodule" || (mode === "symlink" && posix.extname(path) === "");
  return isFolderLike && mayHoldRules(path) && path.toLowerCase() !== SETTINGS_FOLDER;
}
