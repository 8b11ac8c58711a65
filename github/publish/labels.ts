import { LABELS, labelsOf } from "../../report/labels.js";
import type { ReviewResult } from "../../core/result.js";
import { type GitHub, NO_RETRIES, statusOf } from "../client.js";
import type { PullAddress } from "../read/pull-request.js";

/** Makes Remit's own labels mirror a result, and leaves all others alone. */
export async function applyLabels(
  github: GitHub,
  pull: PullAddress,
  result: ReviewResult,
  present: string[],
): Promise<void> {
  const { issues } = github.api.rest;
  const target = { ...pull.repository, ...NO_RETRIES, issue_number: pull.number };
  const wanted = labelsOf(result);

  const missing = wanted.filter((name) => !present.includes(name));
  if (missing.length > 0) await issues.addLabels({ ...target, labels: missing });

  for (const name of Object.values(LABELS).filter(
    (label) => present.includes(label) && !wanted.includes(label),
  )) {
    await issues.removeLabel({ ...target, name }).catch((error: unknown) => {
      // Someone else removed it first.
      if (statusOf(error) !== 404) throw error;
    });
  }
}
