import type { FileRule } from "../../core/rule.js";
import { reportsRisk } from "./risk-rule.js";

export const remoteShell: FileRule = {
  id: "shell/remote-shell",
  title: "A shell is connected to the network",
  level: "block",
  fix: "Remove it. For remote access, use SSH with named keys.",
  cwe: ["CWE-506"],
  ...reportsRisk("remote-shell"),
};
