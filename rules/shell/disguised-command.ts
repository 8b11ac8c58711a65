import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const disguisedCommand: FileRule = {
  id: "shell/disguised-command",
  title: "A command is disguised",
  level: "review",
  fix: "Write the command out plainly.",
  cwe: ["CWE-506"],
  advisories: ["CVE-2025-66032", "CVE-2026-29783", "CVE-2025-58764"],
  ...reportsRisk("obfuscation"),
};
