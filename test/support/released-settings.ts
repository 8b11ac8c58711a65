import { json } from "./text.js";

/** The files that `remit init` 0.1.0 wrote and that it now writes otherwise. */
export const RELEASED_SETTINGS = {
  ".claude/settings.json": json({
    sandbox: { enabled: true, allowUnsandboxedCommands: false, autoAllowBashIfSandboxed: false },
    permissions: {
      deny: [
        "Bash(sudo *)",
        "Bash(git push --force *)",
        "Read(.env)",
        "Read(.env.local)",
        "Read(~/.ssh/**)",
        "Read(~/.aws/**)",
      ],
      disableBypassPermissionsMode: "disable",
    },
    hooks: {
      PreToolUse: [
        { matcher: "Bash", hooks: [{ type: "command", command: "remit check-command --hook" }] },
      ],
    },
  }),
  ".gemini/settings.json": json({
    tools: {
      sandbox: true,
      exclude: ["run_shell_command(sudo)", "run_shell_command(git push --force)"],
    },
    security: { disableYoloMode: true },
    hooks: {
      BeforeTool: [
        {
          matcher: "run_shell_command",
          hooks: [{ type: "command", command: "remit check-command --hook --agent gemini" }],
        },
      ],
    },
    mcpServers: { remit: { command: "remit", args: ["mcp"] } },
  }),
  ".vscode/settings.json": json({
    "chat.agent.sandbox.enabled": "on",
    "chat.tools.terminal.autoApprove": { sudo: false, "git push --force": false },
  }),
};
