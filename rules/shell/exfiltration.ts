import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const exfiltration: FileRule = {
  id: "shell/exfiltration",
  title: "Secrets are sent to another machine",
  level: "block",
  fix: "Send only what the receiver needs. If this has run, replace the secrets.",
  cwe: ["CWE-200"],
  advisories: ["CVE-2025-55284"],
  ...reportsRisk("exfiltration"),
};
