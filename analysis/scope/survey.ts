import type { ChangedFile } from "../../core/change.js";
import type { Task } from "../../core/task/task.js";
import type { ChangeSource } from "../project/files.js";
import { type Edit, readEdits } from "./edit.js";
import { type Churn, findChurn } from "./layout.js";
import { findLockfileChurn } from "./lockfiles.js";
import { Request } from "./request.js";
import { findStrayFiles } from "./stray.js";

/** A change's edits, and those that are no work on any task. These need no inferred scope. */
export interface Survey {
  reader: ChangeSource;
  request: Request;
  edits: Edit[];
  /** What each looks like. */
  strays: Map<Edit, string>;
  churn: Map<Edit, Churn>;
  lockfileChurn: Set<ChangedFile>;
}

const surveys = new WeakMap<Task, Promise<Survey>>();

/** Made once for a review, and shared by inference and the rules. */
export function surveyChange(
  task: Task,
  files: readonly ChangedFile[],
  reader: ChangeSource,
): Promise<Survey> {
  const survey = surveys.get(task) ?? makeSurvey(task, files, reader);
  surveys.set(task, survey);
  return survey;
}

async function makeSurvey(
  task: Task,
  files: readonly ChangedFile[],
  reader: ChangeSource,
): Promise<Survey> {
  const request = new Request(task);
  const edits = await readEdits(files, reader);
  return {
    reader,
    request,
    edits,
    strays: await findStrayFiles(edits, request, reader),
    churn: findChurn(edits, request),
    lockfileChurn: new Set(findLockfileChurn(files, request)),
  };
}

/** Why an edit is no work at all, as words that can follow "It is". Null for any other. */
export function leftoverReason(
  edit: Edit,
  { strays, churn, lockfileChurn }: Survey,
): string | null {
  const stray = strays.get(edit);
  if (stray !== undefined) return `new, and looks like ${stray}`;
  if (churn.get(edit)?.isAll) return "changed only in its layout";
  return lockfileChurn.has(edit.file) ? "a lockfile whose manifest did not change" : null;
}
