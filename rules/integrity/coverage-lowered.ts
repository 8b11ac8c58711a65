import type { ChangeRule } from "../../core/rule.js";
import { flagWeakenedSettings } from "./weakened-settings.js";

export const coverageLowered: ChangeRule = {
  id: "integrity/coverage-lowered",
  title: "Coverage requirement lowered",
  level: "review",
  fix: "Restore the setting, and add tests until it is met.",
  checkChange: (context) =>
    flagWeakenedSettings(
      "coverage",
      "More code can now go untested without failing the build.",
      context,
    ),
};
