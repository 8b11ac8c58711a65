import { isRuleFile } from "../../core/policy/paths.js";
import type { ChangeRule } from "../../core/rule.js";
import { readChangedSettings } from "./changed-settings.js";

export const customRuleLoosened: ChangeRule = {
  id: "policy/custom-rule-loosened",
  title: "A custom rule loosened",
  level: "block",
  fix: "Propose this in a pull request of its own, for a maintainer to accept. This one is judged by the base's rules either way.",
  async checkChange(context) {
    const files = await readChangedSettings(context, isRuleFile);
    if (!files) return [];
    const { flagRuleEdits } = await import("../custom/edits.js");
    return flagRuleEdits(files.before, files.after, context);
  },
};
