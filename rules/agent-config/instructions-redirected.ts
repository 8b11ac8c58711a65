import type { ChangeRule } from "../../core/rule.js";
import { flagSwitch, forEachConfig, loosened } from "./flags.js";

export const instructionsRedirected: ChangeRule = {
  id: "agent-config/instructions-redirected",
  title: "Agent takes its instructions from elsewhere",
  level: "review",
  fix: "Put the setting back, and keep instructions in the usual files, where reviewers look for them.",
  cwe: ["CWE-15"],
  checkChange: forEachConfig((change) =>
    loosened(change, "instructions").map((item) => flagSwitch(item, change)),
  ),
};
