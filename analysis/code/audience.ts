import type { FileRoles } from "../../core/file-roles.js";
import { languageOfPath, mayBeCode } from "../languages/index.js";

/** Type declarations hold nothing that runs. */
export function isCheckedCode(path: string): boolean {
  return mayBeCode(path) && !languageOfPath(path)?.declarationFiles?.test(path);
}

/** Checked code other than tests, fixtures, and what is generated or vendored. */
export function isWorkingCode(path: string, roles: FileRoles): boolean {
  return isCheckedCode(path) && roles.isOrdinary(path);
}
