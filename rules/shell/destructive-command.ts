import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const destructiveCommand: FileRule = {
  id: "shell/destructive-command",
  title: "A command destroys files outside the project",
  level: "block",
  fix: "Delete only a named folder inside the project.",
  cwe: ["CWE-73"],
  ...reportsRisk("destructive"),
};
