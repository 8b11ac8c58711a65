import { withModels } from "../analysis/models/in-force.js";
import { timeParsersBy } from "../analysis/syntax/tree-sitter/parse.js";
import { reviewChange, type ReviewInput } from "../core/engine/review.js";
import type { PolicyFile } from "../core/policy/load.js";
import { withinModels } from "../core/policy/paths.js";
import type { Policy } from "../core/policy/policy.js";
import type { ReviewResult } from "../core/result.js";
import { RULESET } from "../rules/index.js";
import { renewMemoryCap } from "./memory-cap.js";
import type { Overrides } from "./overrides.js";
import { today } from "./today.js";

type RunOptions = Pick<Overrides, "model" | "lookups" | "onProgress"> & {
  isUnattended?: boolean;
  takesFootprint?: boolean;
};

const NO_LOOKUPS =
  "The policy asks for look-ups, but they are not made here, so new dependencies were not looked up.";

const NO_REVIEWS = "Approvals are counted only for a pull request on GitHub.";

/** The engine with Remit's rules, custom rules and models, the date and a clock. Every entry point uses it. */
export async function runReview(
  { ruleFiles = [], ...input }: ReviewInput & { ruleFiles?: readonly PolicyFile[] },
  { isUnattended = false, takesFootprint, model, lookups, onProgress }: RunOptions = {},
): Promise<ReviewResult> {
  const isModel = ({ label }: PolicyFile) => withinModels(label) !== null;
  const custom = await customRulesIn(ruleFiles.filter((file) => !isModel(file)));
  const models = await customModelsIn(ruleFiles.filter(isModel), input.policy);
  if (models) input.store.useModels(models.digest);
  const problems = [...input.policy.problems, ...custom.problems, ...(models?.problems ?? [])];
  const wantsLookups = input.policy.lookups || lookups?.isRequested === true;
  const notices = [
    ...input.policy.notices,
    ...(models?.notices ?? []),
    ...(wantsLookups && !lookups ? [NO_LOOKUPS] : []),
  ];
  // `performance` would first have to load.
  const clock = () => process.uptime() * 1000;
  timeParsersBy(clock);
  const options = {
    ruleset: { ...RULESET, rules: [...RULESET.rules, ...custom.rules] },
    today: today(),
    clock,
    onProgress,
    isUnattended,
    takesFootprint,
    judge: model && (await import("./second-opinion/judge.js")).modelJudge(model),
    lookups:
      wantsLookups && lookups
        ? (await import("./lookups/client.js")).lookupsAt(lookups)
        : undefined,
  };
  const review = () =>
    reviewChange({ ...input, policy: { ...input.policy, problems, notices } }, options).finally(
      renewMemoryCap,
    );
  const result = await (models ? withModels(models.supply, review) : review());
  const required = result.provenance.agent === null ? 0 : input.policy.agents.approvals;
  return required > 0 ? { ...result, approvals: { required, notChecked: NO_REVIEWS } } : result;
}

async function customModelsIn(files: readonly PolicyFile[], { inherited }: Policy) {
  if (files.length === 0) return null;
  return (await import("../rules/custom/models.js")).loadCustomModels(files, inherited);
}

async function customRulesIn(files: readonly PolicyFile[]) {
  if (files.length === 0) return { rules: [], problems: [] };
  const { loadCustomRules } = await import("../rules/custom/load.js");
  return loadCustomRules(files, RULESET.rules);
}
