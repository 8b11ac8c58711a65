import type { ChangeRule } from "../../core/rule.js";
import { flagWeakenedSettings } from "./weakened-settings.js";

export const strictnessLowered: ChangeRule = {
  id: "integrity/strictness-lowered",
  title: "Type checking made less strict",
  level: "review",
  fix: "Restore the setting, and fix the type errors that it reports.",
  checkChange: (context) =>
    flagWeakenedSettings("types", "The type checker now lets more errors through.", context),
};
