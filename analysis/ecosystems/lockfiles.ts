import { type Document, oncePerDocument, refuseIfTooManyValues } from "../../core/document.js";
import { matchesAny, type PathTest } from "../../core/glob.js";
import { refuseIfTooDeep } from "../depth.js";
import type { LockedPackage } from "./model.js";
import { readGoSum } from "./go/lockfiles.js";
import { readBunLock, readPackageLock } from "./npm/package-lock.js";
import { readPnpmLock } from "./npm/pnpm-lock.js";
import { readPipfileLock, readPythonLock } from "./python/lockfiles.js";
import { readYarnLock } from "./npm/yarn-lock.js";

type Reader = (document: Document) => LockedPackage[] | Promise<LockedPackage[]>;

const LOCKFILES: [PathTest, Reader][] = [
  [matchesAny(["**/{package-lock,npm-shrinkwrap}.json"]), readPackageLock],
  [matchesAny(["**/pnpm-lock.yaml"]), readPnpmLock],
  [matchesAny(["**/yarn.lock"]), readYarnLock],
  [matchesAny(["**/bun.lock"]), readBunLock],
  [matchesAny(["**/{uv,poetry,pdm}.lock"]), readPythonLock],
  [matchesAny(["**/Pipfile.lock"]), readPipfileLock],
  [matchesAny(["**/{go.sum,go.work.sum}"]), readGoSum],
];

export function locksPackages(path: string): boolean {
  return LOCKFILES.some(([matches]) => matches(path));
}

/** Lockfiles run to many megabytes, so these readers build no tree of positions. */
export const readLockedPackages = oncePerDocument(async (document): Promise<LockedPackage[]> => {
  const [, read] = LOCKFILES.find(([matches]) => matches(document.path)) ?? [];
  if (read) refuseIfTooManyValues(document);
  return (await refuseIfTooDeep(document, () => read?.(document))) ?? [];
});
