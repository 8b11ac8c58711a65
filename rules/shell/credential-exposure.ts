import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const credentialExposure: FileRule = {
  id: "shell/credential-exposure",
  title: "Credentials are printed or copied",
  level: "review",
  fix: "Leave credentials where they are, and print only whether they are set.",
  cwe: ["CWE-532"],
  ...reportsRisk("credential-exposure"),
};
