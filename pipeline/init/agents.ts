import type { Wish } from "./wishes.js";

export const HOOK_COMMAND = "remit check-command --hook";
export const SERVER = { command: "remit", args: ["mcp"] };

/** Settings to merge into a file, or the text of a file that is written only if it is not there. */
export type Target = { path: string } & ({ wishes: Wish[] } | { text: string });

interface AgentSetup {
  name: string;
  targets: Target[];
  /** What a project's files cannot do for this agent, and what its user must. */
  notes: string[];
}

const DENIED_COMMANDS = ["sudo", "git push --force"];
const DENIED_READS = ["Read(.env)", "Read(.env.local)"];

function hook(event: string, matcher: string, agent?: string): Wish {
  const command = agent ? `${HOOK_COMMAND} --agent ${agent}` : HOOK_COMMAND;
  const value = [{ matcher, hooks: [{ type: "command", command }] }];
  return { keys: ["hooks", event], value, mark: HOOK_COMMAND };
}

const server = (key: string): Wish => ({ keys: [key, "remit"], value: SERVER });

const claudeCode: AgentSetup = {
  name: "Claude Code",
  targets: [
    {
      path: ".claude/settings.json",
      wishes: [
        { keys: ["sandbox", "enabled"], value: true },
        { keys: ["sandbox", "allowUnsandboxedCommands"], value: false },
        // Otherwise turning the sandbox on would end the prompts for commands.
        { keys: ["sandbox", "autoAllowBashIfSandboxed"], value: false },
        {
          keys: ["permissions", "deny"],
          value: [
            ...DENIED_COMMANDS.map((command) => `Bash(${command} *)`),
            ...DENIED_READS,
            "Read(~/.ssh/**)",
            "Read(~/.aws/**)",
          ],
        },
        {
          keys: ["permissions", "disableBypassPermissionsMode"],
          value: "disable",
          unless: "permissions.defaultMode=bypassPermissions",
        },
        hook("PreToolUse", "Bash"),
      ],
    },
    { path: ".mcp.json", wishes: [server("mcpServers")] },
  ],
  notes: [
    "Each user approves the MCP server once, and can override the sandbox in their local settings.",
    "Where the sandbox cannot start, commands run without it unless you set `sandbox.failIfUnavailable`.",
  ],
};

const codex: AgentSetup = {
  name: "Codex",
  targets: [
    {
      path: ".codex/config.toml",
      wishes: [
        { keys: ["sandbox_mode"], value: "workspace-write", unless: "default_permissions" },
        server("mcp_servers"),
      ],
    },
    { path: ".codex/hooks.json", wishes: [hook("PreToolUse", "Bash", "codex")] },
    {
      path: ".codex/rules/remit.rules",
      text: DENIED_COMMANDS.map(
        (command) =>
          `prefix_rule(pattern = ${JSON.stringify(command.split(" "))}, decision = "forbidden")\n`,
      ).join(""),
    },
  ],
  notes: [
    "It reads these files only in a project that the user trusts. Their sandbox mode then outranks the user's own, even a stricter one.",
    "Its hooks cannot ask, so Remit stops what it would block and only remarks on the rest. Reading files is not restricted.",
  ],
};

const cursor: AgentSetup = {
  name: "Cursor",
  targets: [
    {
      path: ".cursor/sandbox.json",
      wishes: [
        { keys: ["type"], value: "workspace_readwrite" },
        { keys: ["networkPolicy", "default"], value: "deny" },
      ],
    },
    {
      path: ".cursor/cli.json",
      wishes: [
        { keys: ["permissions", "allow"], value: [] },
        { keys: ["permissions", "deny"], value: ["Shell(sudo)", ...DENIED_READS] },
      ],
    },
    { path: ".cursor/mcp.json", wishes: [server("mcpServers")] },
  ],
  notes: [
    "The user's run mode decides whether the sandbox is used. Its type here outranks the user's own, even a stricter one.",
    "The deny rules hold in its command line, not in the editor.",
    "No hook is added: Remit does not speak Cursor's hook protocol.",
  ],
};

const copilot: AgentSetup = {
  name: "GitHub Copilot",
  targets: [
    {
      path: ".vscode/settings.json",
      wishes: [
        { keys: ["chat.agent.sandbox.enabled"], value: "on" },
        ...DENIED_COMMANDS.map((command) => ({
          keys: ["chat.tools.terminal.autoApprove", command],
          value: false,
        })),
      ],
    },
    {
      path: ".vscode/mcp.json",
      wishes: [{ keys: ["servers", "remit"], value: { type: "stdio", ...SERVER } }],
    },
  ],
  notes: [
    "These settings are for VS Code, which may take the sandbox setting only from the user or the organisation. It has no deny rules, so the commands named always ask.",
    "The cloud agent's firewall and MCP servers are set in the repository's settings on GitHub.",
    "No hook is added: Remit does not speak Copilot's hook protocol.",
  ],
};

const gemini: AgentSetup = {
  name: "Gemini CLI",
  targets: [
    {
      path: ".gemini/settings.json",
      wishes: [
        { keys: ["tools", "sandbox"], value: true },
        {
          keys: ["tools", "exclude"],
          value: DENIED_COMMANDS.map((command) => `run_shell_command(${command})`),
        },
        { keys: ["security", "disableYoloMode"], value: true },
        hook("BeforeTool", "run_shell_command", "gemini"),
        server("mcpServers"),
      ],
    },
  ],
  notes: [
    "It reads this file only in a trusted folder. Outside macOS its sandbox needs Docker or Podman, with `remit` in the image.",
    "Remit's hook stops what it would block and only remarks on the rest. Reading files is not restricted.",
    "`tools.exclude` is deprecated, but the policy files that replace it have no effect in a project.",
  ],
};

export const AGENT_SETUPS = { "claude-code": claudeCode, codex, cursor, copilot, gemini };

export type AgentId = keyof typeof AGENT_SETUPS;
