import type { Rule } from "../../core/rule.js";
import { assertionRemoved } from "./assertion-removed.js";
import { assertionWeakened } from "./assertion-weakened.js";
import { checkCannotFail } from "./check-cannot-fail.js";
import { checkRemoved } from "./check-removed.js";
import { coverageLowered } from "./coverage-lowered.js";
import { lintRuleDisabled } from "./lint-rule-disabled.js";
import { strictnessLowered } from "./strictness-lowered.js";
import { suppressionAdded } from "./suppression-added.js";
import { testDeleted } from "./test-deleted.js";
import { testFocused } from "./test-focused.js";
import { testSkipped } from "./test-skipped.js";
import { testsNarrowed } from "./tests-narrowed.js";

export const integrityRules: Rule[] = [
  testSkipped,
  testFocused,
  testDeleted,
  assertionRemoved,
  assertionWeakened,
  testsNarrowed,
  coverageLowered,
  strictnessLowered,
  lintRuleDisabled,
  suppressionAdded,
  checkCannotFail,
  checkRemoved,
];
