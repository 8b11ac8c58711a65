import type { ChangeRule } from "../../core/rule.js";
import { flagBreaches } from "./breaches.js";

export const outsideDeclaredScope: ChangeRule = {
  id: "scope/outside-declared-scope",
  title: "Change outside the declared scope",
  level: "block",
  fix: "Undo this change or move it to its own pull request. If the task needs it, have a maintainer widen the scope.",
  checkChange: (context) => flagBreaches("outside", context),
};
