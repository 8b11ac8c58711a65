import { reviewChange, type ReviewInput } from "../core/engine/review.js";
import type { ReviewResult } from "../core/result.js";
import { RULESET } from "../rules/index.js";

/** The engine with Remit's rules and today's date. Every entry point comes through here. */
export function runReview(
  input: ReviewInput,
  { isUnattended = false } = {},
): Promise<ReviewResult> {
  const today = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
  return reviewChange(input, { ruleset: RULESET, today, isUnattended });
}
