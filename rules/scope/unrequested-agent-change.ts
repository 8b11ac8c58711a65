import type { ChangeRule } from "../../core/rule.js";
import { flagDrift } from "./drift.js";

export const unrequestedAgentChange: ChangeRule = {
  id: "scope/unrequested-agent-change",
  title: "Agent instructions or settings changed unasked",
  level: "warn",
  fix: "Move this to its own pull request, since it steers every later agent that works here.",
  checkChange: (context) => flagDrift(["agent"], context),
};
