import { posix } from "node:path";
import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import { headCheckouts } from "./head-code.js";
import { inputText, type Job, type Step, stepsOf, type Workflow } from "./model.js";
import { workspacePath } from "./project-code.js";
import { readWorkflow } from "./read.js";

/** Reads a file of the repository that holds the workflow. */
export type ReadFile = (path: string) => Promise<Document | null>;

const IN_REPOSITORY = /^[^/]+\/remit(-review|-action)?(\/|$)/;
const OWN_NAME = /^remit([ -](review|action))?$/i;

/** Where a step takes Remit's Action from: a repository or a folder. Null for any other step. */
export async function actionSourceOf(job: Job, step: Step, read: ReadFile): Promise<string | null> {
  const { uses } = step;
  if (!uses) return null;
  if (uses.kind !== "local") return IN_REPOSITORY.test(uses.name) ? uses.name : null;

  const { checkout, folder } = placeOf(job, step);
  const repository = checkout ? inputText(checkout, "repository").toLowerCase() : "";
  if (repository !== "" && !repository.includes("${{"))
    return IN_REPOSITORY.test(repository) ? posix.join(repository, folder) : null;
  // The name alone must do for a submodule, whose files cannot be read.
  const isRemit = OWN_NAME.test(posix.basename(folder)) || (await holdsRemit(folder, read));
  return isRemit ? `./${folder}` : null;
}

/** The checkout that makes a local Action the pull request's own code, if there is one. */
export async function headCheckoutOf(
  workflow: Workflow,
  job: Job,
  step: Step,
): Promise<Step | null> {
  const checkout = step.uses?.kind === "local" ? placeOf(job, step).checkout : undefined;
  if (!checkout) return null;
  const isOwnRepository = /^$|github\.repository\b/.test(inputText(checkout, "repository"));
  const isOfEvent = /^$|github\.(sha|ref)\b/.test(inputText(checkout, "ref"));
  const isHead =
    (isOwnRepository &&
      isOfEvent &&
      workflow.triggers.some(({ event }) => event === "pull_request")) ||
    (await headCheckouts(workflow, job)).some((delivery) => delivery.step === checkout);
  return isHead ? checkout : null;
}

/** The last checkout that fills a local Action's folder, and that folder's path within it. */
function placeOf(job: Job, step: Step): { checkout: Step | undefined; folder: string } {
  const target = posix.join("/", step.uses?.name ?? "");
  const within = (checkout: Step) =>
    posix.relative(posix.join("/", workspacePath(inputText(checkout, "path"))), target);
  const checkout = job.steps
    .slice(0, job.steps.indexOf(step))
    .findLast((one) => one.uses?.name.endsWith("/checkout") && !within(one).startsWith(".."));
  return { checkout, folder: checkout ? within(checkout) : posix.relative("/", target) };
}

/** A copy of Remit's Action, or a composite action that uses it. */
async function holdsRemit(folder: string, read: ReadFile): Promise<boolean> {
  const files = await Promise.all(
    ["action.yml", "action.yaml"].map((name) => read(posix.join(folder, name))),
  );
  const file = files.find((document) => document !== null) ?? null;
  const actions = await findIfReadable(file, async (document) => [await readWorkflow(document)]);
  return actions.some(
    (action) =>
      OWN_NAME.test(action.root.get("name")?.text ?? "") ||
      stepsOf(action).some(
        ({ step }) => step.uses?.kind === "repository" && IN_REPOSITORY.test(step.uses.name),
      ),
  );
}
