import { matchesAny } from "../../core/glob.js";

/** GitHub runs only the files that stand directly in this folder. */
export const isWorkflowFile = matchesAny([".github/workflows/*.{yml,yaml}"]);

const isNamedAsAction = matchesAny(["**/action.{yml,yaml}"]);

export function isActionFile(path: string): boolean {
  return isNamedAsAction(path) && !isWorkflowFile(path);
}

export function isWorkflowOrAction(path: string): boolean {
  return isWorkflowFile(path) || isActionFile(path);
}
