import * as actions from "@actions/core";
import { missingApprovals } from "../core/approvals.js";
import { describeError } from "../core/errors.js";
import type { ReviewResult } from "../core/result.js";
import { GitHub } from "../github/client.js";
import { EXIT, exitStatusOf } from "../pipeline/exit-status.js";
import { masked } from "../pipeline/masked.js";
import { capMemory } from "../pipeline/memory-cap.js";
import { conclusionOf } from "../report/check-run.js";
import { printable } from "../report/printable.js";
import { headline } from "../report/wording.js";
import { handleEvent } from "./events.js";
import { type Inputs, readInputs } from "./inputs.js";
import { annotate, logReport, warn, writeOutputs } from "./outputs.js";

const COMMAND_WAITS =
  "This command has not reached the check: on a fork, a reply in a thread runs with a read-only token. Comment `/remit recheck` in the pull request's conversation to apply it.";

const APPROVALS_WAIT =
  "This count of approvals has not reached the check: on a fork, a review runs with a read-only token. Comment `/remit recheck` in the pull request's conversation to update it.";

async function run(): Promise<number> {
  capMemory();
  const inputs = await readInputs();
  const outcome = await handleEvent(new GitHub(inputs), inputs.event);
  if (!outcome) {
    actions.info(
      "Nothing to review: the pull request is closed or has moved on, or the comment is on a plain issue.",
    );
    return EXIT.passed;
  }

  const { result, publication, labelProblems = [] } = outcome;
  logReport(result);
  if ("isCommandWaiting" in outcome && outcome.isCommandWaiting) warn(COMMAND_WAITS);
  const isByReview = inputs.event.name === "pull_request_review";
  if (isByReview && result.approvals && publication === "read-only") warn(APPROVALS_WAIT);
  if (publication === "posted") for (const { message } of labelProblems) warn(message);
  await writeOutputs(result, inputs.sarifFile);
  if (publication === "read-only") {
    actions.info(
      "The token may not write the check or the comments, so findings are annotated here. That is usual for forks. Otherwise grant `checks: write` and `pull-requests: write`.",
    );
    annotate(result);
  }

  const status = statusFor(result, inputs.failOn);
  if (status !== EXIT.passed) actions.error(headline(result), { title: "Remit" });
  return status;
}

function statusFor(result: ReviewResult, failOn: Inputs["failOn"]): number {
  if (failOn !== "policy") return exitStatusOf(result, failOn);
  if (conclusionOf(result) !== "failure") return EXIT.passed;
  return missingApprovals(result.approvals) > 0
    ? EXIT.failed
    : exitStatusOf(result, result.policy.failOn);
}

try {
  process.exitCode = await run();
} catch (error) {
  actions.error(printable(masked(describeError(error))), { title: "Remit could not run" });
  process.exitCode = EXIT.couldNotRun;
}
