import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const systemChange: FileRule = {
  id: "shell/system-change",
  title: "A command changes the machine beyond the project",
  level: "review",
  fix: "Keep a script's effects inside the project.",
  cwe: ["CWE-732"],
  advisories: ["CVE-2026-39861"],
  ...reportsRisk("system-change"),
};
