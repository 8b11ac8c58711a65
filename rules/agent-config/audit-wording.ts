import type { RuleFacts, RuleId } from "../../core/rule.js";

/** Titles and fixes for settings that already stand, where a rule's own speak of a change or a task. */
export const AUDIT_WORDING: Partial<Record<RuleId, Partial<Pick<RuleFacts, "title" | "fix">>>> = {
  "agent-config/allow-widened": {
    title: "Agent may act without asking",
    fix: "Remove the rule, or spell out the whole command, path or host that is needed.",
  },
  "agent-config/auto-approval": {
    title: "Agent approvals are off",
    fix: "Remove the setting. Anyone who wants fewer prompts can set it in their own user settings.",
  },
  "agent-config/guard-removed": {
    title: "Check on an agent is off",
    fix: "Remove the setting, so that the check applies.",
  },
  "agent-config/hook-added": {
    title: "Command that runs by itself",
    fix: "Read what it runs, and remove it unless the project needs it.",
  },
  "agent-config/instructions-redirected": {
    fix: "Remove the setting, and keep instructions in the usual files, where reviewers look for them.",
  },
  "agent-config/mcp-server-added": {
    title: "MCP server set up for everyone",
    fix: "Remove the server, unless the project needs it and a maintainer trusts what it runs.",
  },
  "agent-config/plugin-enabled": {
    title: "Agent plugin enabled for everyone",
    fix: "Remove it, unless the project needs it and a maintainer trusts its publisher.",
  },
  "agent-config/sandbox-weakened": {
    title: "Agent sandbox is off or has a gap",
    fix: "Remove the setting, or open only the one folder, host or command that is needed.",
  },
};
