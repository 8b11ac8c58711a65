import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const gitTampering: FileRule = {
  id: "shell/git-tampering",
  title: "Git is set up to run code",
  level: "review",
  fix: "Keep hooks in a tracked folder, and let each person turn them on.",
  cwe: ["CWE-94"],
  advisories: ["CVE-2026-26268", "CVE-2025-59041"],
  ...reportsRisk("git-tampering"),
};
