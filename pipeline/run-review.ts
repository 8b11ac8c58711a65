import { reviewChange, type ReviewInput } from "../core/engine/review.js";
import type { ReviewResult } from "../core/result.js";
import { RULESET } from "../rules/index.js";
import { modelJudge } from "./second-opinion/judge.js";
import type { ModelSettings } from "./second-opinion/settings.js";
import { today } from "./today.js";

/** The engine with Remit's rules, today's date and a clock. Every entry point comes through here. */
export function runReview(
  input: ReviewInput,
  { isUnattended = false, model }: { isUnattended?: boolean; model?: ModelSettings } = {},
): Promise<ReviewResult> {
  return reviewChange(input, {
    ruleset: RULESET,
    today: today(),
    clock: () => performance.now(),
    isUnattended,
    judge: model && modelJudge(model),
  });
}
