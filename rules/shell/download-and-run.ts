import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const downloadAndRun: FileRule = {
  id: "shell/download-and-run",
  title: "Downloaded code is run unchecked",
  level: "review",
  fix: "Download a fixed version, check its checksum, and only then run it.",
  cwe: ["CWE-494"],
  ...reportsRisk("download-and-run"),
};
