import { code } from "../../core/prose.js";
import type { ReviewResult } from "../../core/result.js";
import { LABELS, labelsOf } from "../../report/labels.js";
import { type GitHub, isRefusal, statusOf } from "../client.js";
import type { PullAddress } from "../read/pull-request.js";

/** Why a label does not mirror the result. */
export interface LabelProblem {
  /** The cause and the next step. It quotes nothing from GitHub, as it may be published. */
  message: string;
  /** Another try would meet the same, until someone creates the label or grants a permission. */
  isRefused: boolean;
}

/**
 * Makes Remit's own labels mirror a result, and leaves all others alone. A label decides nothing,
 * so no failure is thrown. Unlike other writes these may be retried: a repeat changes nothing.
 */
export async function applyLabels(
  github: GitHub,
  pull: PullAddress,
  result: ReviewResult,
  present: string[],
): Promise<LabelProblem[]> {
  const { issues } = github.api.rest;
  const target = { ...pull.repository, issue_number: pull.number };
  const wanted = labelsOf(result);
  const problems: LabelProblem[] = [];

  // One at a time, since GitHub refuses a whole request for one label that it may not create.
  for (const name of Object.values(LABELS)) {
    if (wanted.includes(name) && !present.includes(name)) {
      await issues.addLabels({ ...target, labels: [name] }).catch((error: unknown) => {
        problems.push(problemOf("add", name, error));
      });
    }
    if (present.includes(name) && !wanted.includes(name)) {
      await issues.removeLabel({ ...target, name }).catch((error: unknown) => {
        // With 404, someone else removed it first.
        if (statusOf(error) !== 404) problems.push(problemOf("remove", name, error));
      });
    }
  }
  return problems;
}

function problemOf(verb: "add" | "remove", name: string, error: unknown): LabelProblem {
  const isRefused = isRefusal(error) || statusOf(error) === 422;
  const failure = `GitHub ${isRefused ? "refused" : "failed"} to ${verb} the label ${code(name)}.`;
  if (!isRefused) return { isRefused, message: `${failure} The next review tries again.` };
  const advice =
    verb === "add"
      ? "Create it by hand in this repository, and Remit will use it."
      : "Remove it by hand.";
  return { isRefused, message: `${failure} ${advice}` };
}
