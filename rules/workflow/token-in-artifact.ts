import { commandsOf, wordsAsWritten } from "../../analysis/workflow/commands.js";
import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import { inputText, type Job, type Step, type Workflow } from "../../analysis/workflow/model.js";
import { workingFolderOf, workspacePath } from "../../analysis/workflow/project-code.js";
import { isBelow, versionOf } from "../../analysis/workflow/versions.js";
import { outsideFixtures } from "../../core/file-roles.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot } from "./compare.js";

/** From this version on, actions/checkout keeps the token outside the workspace. */
const TOKEN_MOVED_IN = "6";

export const tokenInArtifact: FileRule = {
  id: "workflow/token-in-artifact",
  title: "Checkout uploaded with its token",
  level: "review",
  fix: "Upload only the folder that was built, or set `persist-credentials: false` on the checkout.",
  cwe: ["CWE-200"],
  advisories: ["CVE-2025-32958"],
  appliesTo: outsideFixtures(isWorkflowOrAction),
  checkFile: (edit) =>
    findWorsened(edit, async (workflow) =>
      (await Promise.all(workflow.jobs.map((job) => findUpload(workflow, job)))).flat(),
    ),
};

async function findUpload(workflow: Workflow, job: Job): Promise<Spot[]> {
  const checkout = job.steps.find((step) => leavesToken(workflow, step));
  if (!checkout) return [];
  const later = job.steps.slice(job.steps.indexOf(checkout));
  const uploads = later.filter(({ uses }) => uses?.name === "actions/upload-artifact");
  if (uploads.length === 0) return [];

  const folder = workspacePath(inputText(checkout, "path"));
  const holdsToken = (path: string) =>
    [".", "..", folder, workspacePath(folder, ".git")].includes(path);
  const spot = (line: number, message: string): Spot[] => [
    { line, level: "review", message, content: "checkout uploaded" },
  ];
  const danger = `${code(".git/config")}, where the checkout left this job's token`;

  for (const upload of uploads) {
    const paths = inputText(upload, "path").split("\n");
    const hidden = inputText(upload, "include-hidden-files");
    if (hidden === "false" || paths.some((path) => /^!.*\.git\b/.test(path.trim()))) continue;
    if (
      !paths.some(
        (path) => path !== "" && holdsToken(workspacePath(path.replace(/\*\*(?:\/\*)?$/, "."))),
      )
    )
      continue;
    const verb = hidden === "true" ? "includes" : "can, with hidden files, include";
    return spot(
      (upload.inputs.get("path") ?? upload.node).line,
      `Uploads the whole checkout, which ${verb} ${danger}.`,
    );
  }
  for (const step of later.filter(({ run }) => /\b(?:tar|zip|7z)\b/.test(run?.text ?? ""))) {
    for (const command of await commandsOf(workflow, step)) {
      const words = wordsAsWritten(command, step);
      const start = workspacePath(workingFolderOf(workflow, job, step), command.folder);
      if (archivedPaths(words).some((path) => holdsToken(workspacePath(start, path))))
        return spot(
          step.node.line,
          `${code(words.join(" "))} packs the whole checkout in a job that uploads artifacts. That includes ${danger}.`,
        );
    }
  }
  return [];
}

function leavesToken(workflow: Workflow, step: Step): boolean {
  if (step.uses?.name !== "actions/checkout" || inputText(step, "persist-credentials") === "false")
    return false;
  return isBelow(versionOf(workflow, step.uses) ?? [0], TOKEN_MOVED_IN);
}

/** What `tar`, `zip` or `7z` packs, unless it is told to leave `.git` out. */
function archivedPaths([program = "", ...rest]: string[]): string[] {
  const text = rest.join(" ");
  const isPacking =
    program === "tar"
      ? /^-?[a-z]*c|(?:^| )(?:-[a-z]*c|--create)/.test(text)
      : program === "zip" || (program === "7z" && rest[0] === "a");
  if (!isPacking || /--exclude-vcs|(?:--exclude|-x).*\.git/.test(text.slice(0, 1000))) return [];
  const folder = rest.includes("-C") ? (rest[rest.indexOf("-C") + 1] ?? ".") : ".";
  return rest
    .filter((word, index) => word !== "" && rest[index - 1] !== "-C")
    .map((word) => workspacePath(folder, word));
}
