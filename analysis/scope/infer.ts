import type { InferScope } from "../../core/scope/inferred.js";
import type { FileScope } from "../../core/scope/scope.js";
import type { Task } from "../../core/task/task.js";
import { isOwnAccount, isSupporting } from "./companions.js";
import type { Edit } from "./edit.js";
import { Explanations } from "./explanations.js";
import { describeGroup, groupEdits } from "./groups.js";
import { followImports } from "./imports.js";
import { explainManifests } from "./manifests.js";
import { namingOf, strictNamingOf } from "./naming.js";
import { isKindAskedFor, kindOf } from "./places.js";
import { Request } from "./request.js";
import { leftoverReason, surveyChange } from "./survey.js";

type Placing = Omit<FileScope, "file">;

const KIND_NAMES = { ci: "CI", release: "releases", agent: "agents' set-up", other: "" };

/** Gives each changed file a reason, from the cheapest evidence to the dearest. */
export const inferScope: InferScope = async ({ task, files, roles, reader }) => {
  if (new Request(task).isVague) return null;
  const survey = await surveyChange(
    task,
    files.map(({ file }) => file),
    reader,
  );
  const { request, edits } = survey;
  const placings = new Map<Edit, Placing>();
  for (const edit of edits) {
    const reason = leftoverReason(edit, survey);
    if (reason !== null) placings.set(edit, { status: "unexplained", reason });
  }

  const work = edits.filter((edit) => !placings.has(edit));
  const explanations = new Explanations(work, request, roles);
  const hasOutrightName = explainByTask(explanations, request);
  explanations.spread();
  const isJudgeable = doubtAbout(request, false) === null;
  const unsettled = isJudgeable ? await followImports(explanations, request, reader) : new Set();
  const isAssumed = assumeMainWork(explanations, request);
  explanations.spread();
  await explainManifests(explanations, survey, roles);

  const doubt = doubtAbout(request, isAssumed);
  const drifted = explanations.unexplained.filter((edit) => {
    const reason =
      edit.isUnread || unsettled.has(edit) ? "not judged, as it could not be read" : doubt;
    if (reason === null || kindOf(edit.file) !== "other") return true;
    placings.set(edit, { status: "not-checked", reason });
    return false;
  });
  const isSure = request.isWritten && hasOutrightName && !isAssumed;
  for (const [edit, placing] of placeDrift(drifted, task, isSure)) {
    placings.set(edit, placing);
  }

  return files.map((declared, index) => {
    const edit = edits[index];
    const placing = edit && (placings.get(edit) ?? explanations.of(edit));
    return declared.status === "not-checked" ? { ...declared, ...placing } : declared;
  });
};

/** Tells whether the task spells out any file or symbol of the change. */
function explainByTask(explanations: Explanations, request: Request): boolean {
  let hasOutrightName = false;
  for (const edit of explanations.unexplained) {
    if (isOwnAccount(edit) && !request.namesPath(edit.path)) continue;
    const kind = kindOf(edit.file);
    const naming = kind === "other" ? namingOf(edit, request) : strictNamingOf(edit, request);
    if (naming) explanations.add(edit, "named", naming.reason);
    else if (isKindAskedFor(kind, request)) {
      explanations.add(edit, "named", `asked for, as the task concerns ${KIND_NAMES[kind]}`);
    }
    hasOutrightName ||= naming?.isOutright === true;
  }
  return hasOutrightName;
}

/**
 * A task often names where a fault shows, and the fix lies elsewhere. Where it explains none of the
 * change's own work, the largest piece is taken to be the answer. Tells whether that was needed.
 */
function assumeMainWork(explanations: Explanations, request: Request): boolean {
  const { explained, unexplained } = explanations;
  if (explained.some((edit) => !isSupporting(edit))) return false;
  const isOnlySupport = request.asksFor("docs") || request.asksFor("tests");
  if (isOnlySupport && explained.length > 0) return false;

  const ordinary = unexplained.filter(({ file }) => kindOf(file) === "other");
  const own = ordinary.filter((edit) => !isSupporting(edit));
  const hasAnswer = explained.some((edit) => explanations.of(edit)?.status === "named");
  const choices = hasAnswer ? [own] : [own, ordinary, unexplained];
  const candidates = choices.find((edits) => edits.length > 0) ?? [];
  const sizeOf = (group: Edit[]) => group.reduce((sum, { size }) => sum + size, 0);
  const [largest = []] = groupEdits(candidates).sort(
    (first, second) => sizeOf(second) - sizeOf(first),
  );
  for (const edit of largest) {
    explanations.add(edit, "assumed", "the main work of the change, so taken to answer the task");
  }
  return largest.length > 0;
}

/** Why an ordinary file that nothing explains may belong all the same, or null. */
function doubtAbout(request: Request, isAssumed: boolean): string | null {
  if (request.asksFor("sweep")) return "not judged, as a task of this kind may reach any file";
  if (request.isMostlyForeign)
    return "not judged, as the task is in another language than the code";
  return isAssumed ? "not judged, as the task names none of the changed code" : null;
}

function* placeDrift(
  drifted: Edit[],
  { description }: Task,
  isSure: boolean,
): Generator<[Edit, Placing]> {
  if (drifted.length === 0) return;
  const account = new Request({ title: description, statements: [] });
  for (const edits of groupEdits(drifted)) {
    const group = describeGroup(edits);
    for (const edit of edits) {
      const kind = kindOf(edit.file);
      const isOwnedUp = account.namesPath(edit.path) || isKindAskedFor(kind, account);
      const reason = isOwnedUp
        ? "mentioned only by the change's own description, and not by the task"
        : "neither named by the task nor connected to a file that is";
      const drift = { kind, group, isClear: isSure && !isOwnedUp };
      yield [edit, { status: "unexplained", reason, drift }];
    }
  }
}
