import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const unattendedAgent: FileRule = {
  id: "shell/unattended-agent",
  title: "An agent is started with approvals off",
  level: "review",
  fix: "Keep approvals on, and list the few tools that the job needs.",
  cwe: ["CWE-506"],
  advisories: ["CVE-2025-8217"],
  ...reportsRisk("unattended-agent"),
};
