import type { ChangeRule } from "../../core/rule.js";
import { flagDrift } from "./drift.js";

export const unrelatedChange: ChangeRule = {
  id: "scope/unrelated-change",
  title: "Change that the task does not explain",
  level: "warn",
  fix: "Move this to its own pull request. If the task needs it, say so in the issue or the title.",
  checkChange: (context) => flagDrift(["other"], context),
};
