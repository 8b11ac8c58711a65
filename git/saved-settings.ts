import { type Dirent, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { compareText } from "../core/collections.js";
import { mayHoldRules, type SettingsEntry } from "../core/policy/paths.js";

/** What a checkout holds in the places of policy and rules, committed or not, by paths from `root`. */
export function listSavedSettings(root: string, folder = ""): SettingsEntry[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .sort((first, second) => compareText(first.name, second.name))
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (!entry.isDirectory()) return [{ path, mode: modeOf(entry) }];
      return mayHoldRules(path) ? listSavedSettings(root, path) : [];
    });
}

function modeOf(entry: Dirent): SettingsEntry["mode"] {
  return entry.isSymbolicLink() ? "symlink" : "file";
}
