import { CLAUDE_HOOK, CODEX_HOOK, GEMINI_HOOK, hookMends, hookWish, STOP_WISHES } from "./hooks.js";
import { type Mend, removing } from "./mend-json.js";
import type { Wish } from "./wishes.js";

export const SERVER = { command: "remit", args: ["mcp"] };

/** Settings to merge into a file, or the text of a file that is written only if it is not there. */
export type Target = { path: string } & ({ wishes: Wish[]; mends?: Mend[] } | { text: string });

interface AgentSetup {
  name: string;
  targets: Target[];
  /** What a project's files cannot do for this agent, and what its user must. */
  notes: string[];
}

const DENIED_COMMANDS = ["sudo", "git push --force"];
const DENIED_READS = ["Read(.env)", "Read(.env.local)"];

const server = (key: string): Wish => ({ keys: [key, "remit"], value: SERVER });

const HOOKS_VERSION: Wish = { keys: ["version"], value: 1 };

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
            ...DENIED_COMMANDS.map((command) => `PowerShell(${command} *)`),
          ],
        },
        {
          keys: ["permissions", "disableBypassPermissionsMode"],
          value: "disable",
          unless: "permissions.defaultMode=bypassPermissions",
        },
        hookWish(CLAUDE_HOOK),
        STOP_WISHES.claudeCode,
      ],
      mends: hookMends(CLAUDE_HOOK),
    },
    { path: ".mcp.json", wishes: [server("mcpServers")] },
  ],
  notes: [
    "Each user approves the MCP server once, and can override the sandbox in their local settings.",
    "Where the sandbox cannot start, as on Windows, commands run without it unless you set `sandbox.failIfUnavailable`.",
    "Copilot CLI reads these settings too, and runs the same hooks.",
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
    { path: ".codex/hooks.json", wishes: [hookWish(CODEX_HOOK), STOP_WISHES.codex] },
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
    "It skips a hook until it is trusted. Each user must open `/hooks` in Codex once, and trust both there.",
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
    { path: ".cursor/hooks.json", wishes: [HOOKS_VERSION, STOP_WISHES.cursor] },
    { path: ".cursor/mcp.json", wishes: [server("mcpServers")] },
  ],
  notes: [
    "The user's run mode decides whether the sandbox is used. Its type here outranks the user's own, even a stricter one.",
    "The deny rules hold in its command line, not in the editor.",
    "Remit's hook reviews the work at the end of a turn. No hook checks commands.",
  ],
};

const copilot: AgentSetup = {
  name: "GitHub Copilot",
  targets: [
    {
      path: ".vscode/settings.json",
      wishes: [
        { keys: ["chat.agent.sandbox.enabled"], value: "on" },
        // Otherwise turning the sandbox on would end the prompts for commands.
        { keys: ["chat.agent.sandbox.allowAutoApprove"], value: false },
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
    { path: ".github/hooks/remit.json", wishes: [HOOKS_VERSION, STOP_WISHES.copilot] },
  ],
  notes: [
    "These settings are for VS Code, which has no deny rules. The commands named only ask, and Copilot harness sessions may take that list only from the user's settings.",
    "VS Code runs sandboxed commands without asking unless it heeds `chat.agent.sandbox.allowAutoApprove`, which not every version documents. Have the agent run `touch probe`. If it does not ask, choose between the sandbox and the prompts.",
    "The sandbox leaves the network open. On Linux, commands do not run until bubblewrap and its helpers are installed.",
    "The cloud agent's firewall and MCP servers are set in the repository's settings on GitHub.",
    "The hook in `.github/hooks` reviews the work at the end of a turn, in Copilot CLI and in the cloud agent if its set-up steps install `remit`. Copilot CLI checks commands with the hook that `--agent claude-code` writes.",
  ],
};

const gemini: AgentSetup = {
  name: "Gemini CLI",
  targets: [
    {
      path: ".gemini/settings.json",
      wishes: [
        { keys: ["tools", "sandbox"], value: true },
        { keys: ["security", "disableYoloMode"], value: true },
        hookWish(GEMINI_HOOK),
        STOP_WISHES.gemini,
        server("mcpServers"),
      ],
      mends: [
        ...hookMends(GEMINI_HOOK),
        // Gemini CLI compares these with tools' names, so they deny nothing.
        ...DENIED_COMMANDS.map((command) =>
          removing("tools", "exclude", `run_shell_command(${command})`),
        ),
      ],
    },
  ],
  notes: [
    "It reads this file only in a trusted folder. Outside macOS it then needs Docker or Podman to start, and the hook checks nothing unless `remit` is in the image.",
    "Remit's hook stops what it would block and only remarks on the rest. Reading files is not restricted.",
    "No command is denied by name: `tools.exclude` takes only whole tools, and a project's policy files have no effect. Each user can deny commands in `~/.gemini/policies/`.",
  ],
};

export const AGENT_SETUPS = { "claude-code": claudeCode, codex, cursor, copilot, gemini };

export type AgentId = keyof typeof AGENT_SETUPS;
