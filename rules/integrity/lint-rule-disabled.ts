import type { ChangeRule } from "../../core/rule.js";
import { flagWeakenedSettings } from "./weakened-settings.js";

export const lintRuleDisabled: ChangeRule = {
  id: "integrity/lint-rule-disabled",
  title: "Lint rule switched off",
  level: "review",
  fix: "Restore the setting, and fix what the linter reports.",
  checkChange: (context) =>
    flagWeakenedSettings("lint", "The linter now lets more problems through.", context),
};
