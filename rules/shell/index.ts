import type { Rule } from "../../core/rule.js";
import { certificateCheckOff } from "./certificate-check-off.js";
import { credentialExposure } from "./credential-exposure.js";
import { destructiveCommand } from "./destructive-command.js";
import { disguisedCommand } from "./disguised-command.js";
import { downloadAndRun } from "./download-and-run.js";
import { environmentOverride } from "./environment-override.js";
import { exfiltration } from "./exfiltration.js";
import { gitTampering } from "./git-tampering.js";
import { remoteShell } from "./remote-shell.js";
import { systemChange } from "./system-change.js";
import { unattendedAgent } from "./unattended-agent.js";

export const shellRules: Rule[] = [
  certificateCheckOff,
  credentialExposure,
  destructiveCommand,
  disguisedCommand,
  downloadAndRun,
  environmentOverride,
  exfiltration,
  gitTampering,
  remoteShell,
  systemChange,
  unattendedAgent,
];
