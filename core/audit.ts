import type { ReviewResult } from "./result.js";

/** What the files at a repository's root let one agent do. Rules are counted, since they may hold secrets. */
export interface AgentCapabilities {
  agent: string;
  files: string[];
  sandbox: "on" | "on by default" | "read-only" | "off" | "default";
  approvals: "off" | "not for edits" | "default";
  network: "open" | "default";
  allowRules: number;
  denyRules: number;
  hooks: number;
  hasRemitHook: boolean;
  servers: string[];
  skills: string[];
}

export interface AuditResult extends Pick<
  ReviewResult,
  "schema" | "version" | "verdict" | "complete" | "unread" | "findings" | "waived" | "notices"
> {
  agents: AgentCapabilities[];
}
