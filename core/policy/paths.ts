// Where policy, custom rules and custom models live. Letter case never counts: on macOS and Windows a user cannot
// tell one spelling from another, and a file that is passed over would leave a gate open.
import { posix } from "node:path";
import type { TreeEntry } from "../change.js";
import { compareText, unique } from "../collections.js";

export const SETTINGS_FOLDER = ".github";
export const RULES_FOLDER = ".github/remit/rules";
const MODELS_FOLDER = ".github/remit/models";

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

/** At any depth under the models folder. */
export function isModelFile(path: string): boolean {
  return path.toLowerCase().startsWith(`${MODELS_FOLDER}/`) && /\.ya?ml$/i.test(path);
}

/** What follows the models folder in a path, in lower case. The path may have anything before it. */
export function withinModels(path: string): string | null {
  const [before = "", after] = path.toLowerCase().replaceAll("\\", "/").split(`${MODELS_FOLDER}/`);
  return before.includes(`${RULES_FOLDER}/`) ? null : (after ?? null);
}

/** The sub-folder that names a model file's language. Null if it is in none. */
export function modelFolderOf(path: string): string | null {
  const [folder, below] = withinModels(path)?.split("/") ?? [];
  return below === undefined ? null : (folder ?? null);
}

/** The folder of rules or of models, a folder inside it, or one on the way to it. */
export function mayHoldRules(folder: string): boolean {
  const prefix = `${folder.toLowerCase()}/`;
  return [`${RULES_FOLDER}/`, `${MODELS_FOLDER}/`].some(
    (own) => own.startsWith(prefix) || prefix.startsWith(own),
  );
}

/** A submodule or a link that stands where a folder of rules would. Neither is followed. */
export function hidesRules({ path, mode }: SettingsEntry): boolean {
  const isFolderLike = mode === "submodule" || (mode === "symlink" && posix.extname(path) === "");
  return isFolderLike && mayHoldRules(path) && path.toLowerCase() !== SETTINGS_FOLDER;
}
