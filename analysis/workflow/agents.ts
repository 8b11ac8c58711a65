import type { ConfigNode } from "../config/node.js";
import type { ShellCommand } from "../shell/model.js";
import { launched } from "../shell/risks/unattended-agent.js";
import { inputText, type Step } from "./model.js";

export interface AgentAction {
  agent: string;
  /** Matches `owner/repository/folder`. */
  action: RegExp;
  /** Inputs that the agent reads as instructions. */
  prompts: string[];
  /** Whether the action itself refuses people who cannot write to the repository. */
  checksAccess: boolean;
  /** Inputs that let more people past that check. */
  visitors?: string[];
  /** Inputs, and the values of theirs that switch approvals or the sandbox off. */
  switches?: [input: string, value: RegExp][];
  /** The same, for values that allow any command. */
  shells?: [input: string, value: RegExp][];
  /** Where it is given, the action has no tools without this input. */
  needs?: string;
}

const ANY_COMMAND = /(?<![\w(])Bash(?:\((?:\*|\*:\*|:\*)\))?(?![\w(])/;
const CLAUDE = {
  agent: "Claude Code",
  prompts:
    "prompt direct_prompt override_prompt custom_instructions system_prompt append_system_prompt claude_args".split(
      " ",
    ),
  switches: [
    ["claude_args", /--dangerously-skip-permissions|--permission-mode[ ="']{1,3}bypassPermissions/],
    ["settings", /(?<="defaultMode"\s{0,9}:\s{0,9}")bypassPermissions/],
  ],
  shells: [
    [
      "claude_args",
      new RegExp(`(?<=--allowed-?[tT]ools(?:(?! --|\\n--)[^]){1,300})${ANY_COMMAND.source}`),
    ],
    ["allowed_tools", ANY_COMMAND],
  ],
} satisfies Partial<AgentAction>;

const AGENT_ACTIONS: AgentAction[] = [
  {
    ...CLAUDE,
    action: /^anthropics\/claude-code-action$/,
    checksAccess: true,
    visitors: ["allowed_non_write_users"],
  },
  {
    ...CLAUDE,
    action: /^anthropics\/claude-code-(?:base-action|action\/base-action)$/,
    checksAccess: false,
  },
  {
    agent: "Codex",
    action: /^openai\/codex-action$/,
    prompts: ["prompt"],
    checksAccess: true,
    visitors: ["allow-users"],
    switches: [
      ["sandbox", /danger-full-access/],
      ["safety-strategy", /^unsafe$/],
      ["codex-args", /--dangerously-bypass-approvals-and-sandbox|--yolo|danger-full-access/],
    ],
  },
  {
    agent: "Gemini CLI",
    action: /^(?:google-github-actions\/run-gemini-cli|google-gemini\/gemini-cli-action)$/,
    prompts: ["prompt"],
    checksAccess: false,
    shells: [
      [
        "settings",
        /(?<="(?:core|coreTools|allowed)"\s{0,9}:\s{0,9}\[[^\]]{0,500}")run_shell_command(?=")/,
      ],
    ],
  },
  {
    agent: "Qwen Code",
    action: /^qwenlm\/qwen-code-action$/,
    prompts: ["prompt"],
    checksAccess: false,
  },
  {
    agent: "OpenCode",
    action: /^(?:sst|anomalyco)\/opencode\/github$/,
    prompts: ["prompt"],
    checksAccess: true,
  },
  {
    agent: "Jules",
    action: /^google-labs-code\/jules-(?:action|invoke)$/,
    prompts: ["prompt"],
    checksAccess: false,
  },
  {
    agent: "Warp",
    action: /^warpdotdev\/(?:warp|oz)-agent-action$/,
    prompts: ["prompt"],
    checksAccess: false,
  },
  {
    agent: "Devin",
    action: /\/devin-action$/,
    prompts: ["prompt-text", "prompt"],
    checksAccess: false,
  },
  {
    agent: "a GitHub model with tools",
    action: /^actions\/ai-inference$/,
    prompts: ["prompt", "system-prompt", "input"],
    checksAccess: false,
    needs: "enable-github-mcp",
  },
];

const AGENT_COMMANDS =
  /^(?:claude(?:-code)?|codex|gemini(?:-cli)?|qwen(?:-code)?|copilot|cursor-agent|aider|opencode|amp|droid|crush|kiro-cli|q)$/;
/** These ask the program about itself. `copilot svc` is AWS's tool of the same name. */
const STARTS_NO_AGENT =
  /^(?:--version|-v|--help|mcp|plugin|config|login|auth|update|install|svc|env|deploy)$/;

export function agentActionOf(step: Step): AgentAction | undefined {
  const found = AGENT_ACTIONS.find(({ action }) => action.test(step.uses?.name ?? ""));
  return found?.needs && inputText(step, found.needs) !== "true" ? undefined : found;
}

/** A cheap test, so that most scripts need not be parsed. */
export function mayStartAgent({ run }: Step): boolean {
  return (
    run?.text?.match(/(?<![\w-])[a-z][a-z-]*/g)?.some((word) => AGENT_COMMANDS.test(word)) ?? false
  );
}

/** The name of the agent that a command starts. */
export function agentCommandOf(command: ShellCommand): string | null {
  const [name = "", first = ""] = launched(command);
  return AGENT_COMMANDS.test(name) && !STARTS_NO_AGENT.test(first) ? name : null;
}

export interface AgentSetting {
  input: string;
  node: ConfigNode;
  value: string;
  offset: number;
}

export function settingsIn(step: Step, patterns: AgentAction["switches"] = []): AgentSetting[] {
  return patterns.flatMap(([input, pattern]) => {
    const node = step.inputs.get(input);
    const match = pattern.exec(node?.text ?? "");
    return node && match ? [{ input, node, value: match[0], offset: match.index }] : [];
  });
}

/** The input that admits everyone: a wildcard, or the name of whoever sent the event. */
export function openDoorOf(step: Step, { visitors = [] }: AgentAction): AgentSetting | undefined {
  const everyone = /(?<![\w-])\*|\$\{\{[^}]{0,200}(?:actor|\.login)[^}]{0,200}\}\}/;
  return settingsIn(
    step,
    visitors.map((input) => [input, everyone]),
  )[0];
}
