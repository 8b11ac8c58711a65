import { oncePerDocument } from "../../core/once-per-document.js";
import { refuseIfTooManyValues } from "../../core/parse-limits.js";
import { refuseIfTooDeep } from "../depth.js";
import { findFormat } from "./index.js";
import type { LockedPackage } from "./model.js";

const lockfileAt = (path: string) => findFormat(path, ({ lockfiles }) => lockfiles);

export const locksPackages = (path: string) => lockfileAt(path) !== null;

/** Lockfiles run to many megabytes, so their readers build no tree of positions. */
export const readLockedPackages = oncePerDocument(async (document): Promise<LockedPackage[]> => {
  const found = lockfileAt(document.path);
  if (!found) return [];
  refuseIfTooManyValues(document);
  const entries = await refuseIfTooDeep(document, () => found.format.read(document));
  return entries.map((entry) => ({ ...entry, ecosystem: found.ecosystem }));
});
