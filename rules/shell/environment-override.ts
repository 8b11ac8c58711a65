import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const environmentOverride: FileRule = {
  id: "shell/environment-override",
  title: "A variable makes other commands load code",
  level: "review",
  fix: "Name the program or module in the one command that needs it.",
  cwe: ["CWE-15"],
  advisories: ["CVE-2026-22708", "CVE-2026-21852"],
  ...reportsRisk("environment-override"),
};
