import { timeParsersBy } from "../analysis/syntax/tree-sitter/parse.js";
import { reviewChange, type ReviewInput } from "../core/engine/review.js";
import type { PolicyFile } from "../core/policy/load.js";
import type { ReviewResult } from "../core/result.js";
import { RULESET } from "../rules/index.js";
import type { ModelSettings } from "./second-opinion/settings.js";
import { today } from "./today.js";

/** The engine with Remit's rules, custom ones, the date and a clock. Every entry point uses it. */
export async function runReview(
  { ruleFiles = [], ...input }: ReviewInput & { ruleFiles?: readonly PolicyFile[] },
  { isUnattended = false, model }: { isUnattended?: boolean; model?: ModelSettings } = {},
): Promise<ReviewResult> {
  const custom = await customRulesIn(ruleFiles);
  const policy = { ...input.policy, problems: [...input.policy.problems, ...custom.problems] };
  // `performance` would first have to load.
  const clock = () => process.uptime() * 1000;
  timeParsersBy(clock);
  return reviewChange(
    { ...input, policy },
    {
      ruleset: { ...RULESET, rules: [...RULESET.rules, ...custom.rules] },
      today: today(),
      clock,
      isUnattended,
      judge: model && (await import("./second-opinion/judge.js")).modelJudge(model),
    },
  );
}

async function customRulesIn(files: readonly PolicyFile[]) {
  if (files.length === 0) return { rules: [], problems: [] };
  const { loadCustomRules } = await import("../rules/custom/load.js");
  return loadCustomRules(files, RULESET.rules);
}
