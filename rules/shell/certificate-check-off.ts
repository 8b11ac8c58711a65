import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const certificateCheckOff: FileRule = {
  id: "shell/certificate-check-off",
  title: "A request skips the certificate check",
  level: "warn",
  fix: "Keep the check. For a private authority, name its certificate.",
  cwe: ["CWE-295"],
  ...reportsRisk("network"),
};
