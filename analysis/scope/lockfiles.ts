import { type ChangedFile, namesOf } from "../../core/change.js";
import { isLockfile, isManifestOf } from "../../core/file-kinds.js";
import type { Request } from "./request.js";

/** Lockfiles that change beside other work, with no manifest changed and no task that says so. */
export function findLockfileChurn(files: readonly ChangedFile[], request: Request): ChangedFile[] {
  const lockfiles = files.filter(({ path }) => isLockfile(path));
  if (lockfiles.length === files.length || request.asksFor("dependencies")) return [];
  const paths = files.flatMap(namesOf);
  return lockfiles.filter(
    ({ path, status }) =>
      (status === "modified" || status === "added") &&
      !request.namesPath(path) &&
      !paths.some((other) => isManifestOf(path, other)),
  );
}
