import { isWorkflowFile } from "../../analysis/workflow/files.js";
import { headCheckouts } from "../../analysis/workflow/head-code.js";
import { inputText, type Step } from "../../analysis/workflow/model.js";
import type { Level } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot } from "./compare.js";
import { type Exposed, findExposed } from "./outsider-code.js";

const EVENTS = ["pull_request_target", "workflow_run", "issue_comment"];

export const untrustedCheckout: FileRule = {
  id: "workflow/untrusted-checkout",
  title: "Privileged workflow checks out a pull request",
  level: "block",
  fix: "Build and test under `pull_request`, which gives forks no secrets. Keep the privileged trigger for jobs that never check out the pull request.",
  cwe: ["CWE-829"],
  advisories: ["CVE-2025-47928"],
  appliesTo: isWorkflowFile,
  checkFile: (edit) =>
    findWorsened(edit, async (workflow) =>
      (await findExposed(workflow, EVENTS, headCheckouts)).map(describe),
    ),
};

function describe(exposed: Exposed): Spot {
  const { job, event, run, line, trace, isGated } = exposed;
  const use = run
    ? ` and runs ${code(run.what)} on it, so a fork's code runs with the repository's token and secrets.`
    : ". No step is seen to run it, but a tool that reads its settings could hand a fork the repository's token and secrets.";
  const gate = isGated
    ? " A condition stands before it: check that a fork cannot pass it, or push again after passing."
    : "";
  const sharesCache = run !== null && job.steps.some(usesCache);
  return {
    line,
    level: levelOf(exposed),
    message: `Under ${code(event)}, the job ${code(job.id)} checks out the pull request's code${use}${gate}`,
    content: "head checkout",
    about: job.node,
    advisories: ["CVE-2025-47928", ...(sharesCache ? ["CVE-2026-45321"] : [])],
    trace,
  };
}

function levelOf({ run, isGated, folder }: Exposed): Level {
  if (run) return isGated ? "review" : "block";
  return folder === "." && !isGated ? "review" : "warn";
}

function usesCache(step: Step): boolean {
  return (
    step.uses?.name.startsWith("actions/cache") === true ||
    !["", "false"].includes(inputText(step, "cache"))
  );
}
