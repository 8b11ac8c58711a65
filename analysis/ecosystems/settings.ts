import { oncePerDocument } from "../../core/once-per-document.js";
import { findFormat } from "./index.js";
import type { Setting } from "./setting-formats.js";

export const settingsFileAt = (path: string) => findFormat(path, (one) => one.settingsFiles);

export const holdsPackageSettings = (path: string) => settingsFileAt(path) !== null;

/** A package manager's settings. Empty for any other file. */
export const readSettings = oncePerDocument(
  async (document): Promise<Setting[]> =>
    (await settingsFileAt(document.path)?.format.read(document)) ?? [],
);
