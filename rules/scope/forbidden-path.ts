import type { ChangeRule } from "../../core/rule.js";
import { flagBreaches } from "./breaches.js";

export const forbiddenPath: ChangeRule = {
  id: "scope/forbidden-path",
  title: "Change to a forbidden path",
  level: "block",
  fix: "Undo this change. If the task needs it, ask a maintainer to make it.",
  checkChange: (context) => flagBreaches("forbidden", context),
};
