import { type ReviewResult, WHOLE_CHANGE } from "../../core/result.js";
import type { Decision } from "../../core/triage/decision.js";
import { mayHaveMissed } from "../../core/unsearched.js";
import { withDecisions } from "../store/results.js";

/** A review that could not read or search something does not undo what was found there at the same commit. */
export function keepKnown(
  result: ReviewResult,
  earlier: ReviewResult | null,
  decisions: readonly Decision[],
): ReviewResult {
  if (earlier?.change.head !== result.change.head) return result;
  const unread = new Set(result.unread.map(({ path }) => path));

  if (unread.has(WHOLE_CHANGE) && result.files.changed === 0 && earlier.files.changed > 0) {
    const failure = { complete: false, unread: result.unread, policy: result.policy };
    const brief = earlier.brief &&
      result.brief && { ...earlier.brief, lane: result.brief.lane, reason: result.brief.reason };
    return withDecisions({ ...earlier, ...failure, brief }, decisions);
  }

  if (earlier.policy.digest !== result.policy.digest) return result;
  const found = new Set([...result.findings, ...result.decided].map(({ digest }) => digest));
  const missed = [...earlier.findings, ...earlier.decided].filter(
    ({ path, rule, digest }) =>
      (unread.has(path) || mayHaveMissed(rule, result.unchecked)) && !found.has(digest),
  );
  if (missed.length === 0) return result;
  return withDecisions({ ...result, findings: [...result.findings, ...missed] }, decisions);
}
