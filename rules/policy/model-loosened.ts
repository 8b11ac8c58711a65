import { isModelFile } from "../../core/policy/paths.js";
import type { ChangeRule } from "../../core/rule.js";
import { readChangedSettings } from "./changed-settings.js";

export const modelLoosened: ChangeRule = {
  id: "policy/model-loosened",
  title: "A custom model loosened",
  level: "block",
  fix: "Propose this in a pull request of its own, for a maintainer to accept. This one is judged by the base's models either way.",
  async checkChange(context) {
    const files = await readChangedSettings(context, isModelFile);
    if (!files) return [];
    const { flagModelEdits } = await import("../custom/model-edits.js");
    return flagModelEdits(files.before, files.after);
  },
};
