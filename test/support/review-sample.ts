import type { Change } from "../../core/change.js";
import { reviewChange } from "../../core/engine/review.js";
import { FileStore } from "../../core/file-store.js";
import { loadPolicy, readPolicyFile } from "../../core/policy/load.js";
import type { ReviewResult } from "../../core/result.js";
import type { Rule } from "../../core/rule.js";
import { declarationsOf, statementsOf } from "../../pipeline/overrides.js";
import { RULESET } from "../../rules/index.js";
import { memoryChange, type SampleFiles } from "./memory-change.js";

export const TODAY = "2026-06-15";

/** A small change. Its policy is `.github/remit.yml` in `before`. */
export interface Sample extends SampleFiles, Partial<Change> {
  /** A maintainer's task, and a maintainer's scope. */
  task?: string;
  scope?: string[];
  isUnattended?: boolean;
}

/** Runs the real engine on files in memory, with all rules unless some are named. */
export async function reviewSample(
  sample: Sample,
  rules: readonly Rule[] = RULESET.rules,
): Promise<ReviewResult> {
  const { task, scope, isUnattended = false, ...files } = sample;
  const { change, source } = memoryChange(files);
  const store = new FileStore(source);
  const overrides = {
    scope,
    task: task === undefined ? undefined : { name: "task.md", text: task },
  };
  const input = {
    change,
    store,
    policy: loadPolicy([await readPolicyFile(store, change.baseTip)]),
    statements: statementsOf(overrides),
    declarations: declarationsOf(overrides),
    notices: [],
  };
  return reviewChange(input, { ruleset: { ...RULESET, rules }, today: TODAY, isUnattended });
}
