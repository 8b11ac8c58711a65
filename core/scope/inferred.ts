import type { Change } from "../change.js";
import { describeError } from "../errors.js";
import type { FileRoles } from "../file-roles.js";
import { code } from "../prose.js";
import type { ChangeReader } from "../rule.js";
import type { Task } from "../task/task.js";
import type { FileScope, Scope } from "./scope.js";

export interface InferenceInput {
  task: Task;
  /** Every changed file, as declarations placed it. Those that are "not-checked" are to be judged. */
  files: FileScope[];
  roles: FileRoles;
  reader: ChangeReader & { change: Change };
}

/** Places every file by the task's prose, in the same order. Null where the task is too vague. */
export type InferScope = (input: InferenceInput) => Promise<FileScope[] | null>;

/** Fills in a scope for which nobody declared paths. A failure leaves it not checked. */
export async function withInferredScope(
  declared: Scope,
  infer: InferScope,
  input: Omit<InferenceInput, "files">,
): Promise<{ scope: Scope; notices: string[] }> {
  if (declared.checked) return { scope: declared, notices: [] };
  try {
    const files = await infer({ ...input, files: declared.files });
    if (!files) {
      const reason = "not judged, as the task says too little to judge by";
      return { scope: leftUnchecked(declared, reason), notices: [] };
    }
    const source = declared.source === "none" ? "inferred" : declared.source;
    return { scope: { ...declared, source, checked: true, files }, notices: [] };
  } catch (error) {
    return {
      scope: leftUnchecked(declared, "not judged, as scope could not be inferred"),
      notices: [`Scope was not checked, as inferring it failed: ${code(describeError(error))}`],
    };
  }
}

function leftUnchecked(scope: Scope, reason: string): Scope {
  const files = scope.files.map((one) => (one.status === "not-checked" ? { ...one, reason } : one));
  return { ...scope, files };
}
