import { RemitError } from "../core/errors.js";
import { checkCommand, type CommandRisk } from "../pipeline/check-command.js";
import { clip, printable } from "../report/printable.js";

interface HookEvent {
  hook_event_name?: unknown;
  tool_name?: unknown;
  tool_input?: { command?: unknown } | null;
}

/** There is no "allow" here: it would skip a question that the agent's own settings ask. */
export interface HookAnswer {
  hookSpecificOutput: {
    hookEventName: "PreToolUse";
    permissionDecision?: "deny" | "ask";
    permissionDecisionReason?: string;
    additionalContext?: string;
  };
}

type GeminiAnswer = { decision: "deny"; reason: string } | { systemMessage: string };

/** The event before a shell command, and the shell tool's name. */
const EVENTS = {
  "claude-code": ["PreToolUse", "Bash"],
  codex: ["PreToolUse", "Bash"],
  gemini: ["BeforeTool", "run_shell_command"],
} as const;

export type HookAgent = keyof typeof EVENTS;

const MOST_RISKS = 3;
const LONGEST_TEXT = 400;

/** Null leaves the decision to the agent. An error exits with 2, which stops the tool call. */
export async function answerHook(
  input: string,
  agent: HookAgent = "claude-code",
): Promise<HookAnswer | GeminiAnswer | null> {
  const command = commandIn(input, agent);
  if (command === null) return null;
  const { verdict, risks } = await checkCommand(command);
  if (verdict === "allow") return null;

  const reason = `Remit: ${risks.slice(0, MOST_RISKS).map(explain).join(" ")}`;
  if (agent === "gemini")
    return verdict === "block" ? { decision: "deny", reason } : { systemMessage: reason };
  const hookEventName = "PreToolUse";
  // Codex takes "ask" for a fault in the hook.
  if (verdict === "warn" || (verdict === "review" && agent === "codex"))
    return { hookSpecificOutput: { hookEventName, additionalContext: reason } };
  const permissionDecision = verdict === "block" ? "deny" : "ask";
  return {
    hookSpecificOutput: { hookEventName, permissionDecision, permissionDecisionReason: reason },
  };
}

function commandIn(input: string, agent: HookAgent): string | null {
  const [eventName, shellTool] = EVENTS[agent];
  const event = parseEvent(input);
  if (typeof event?.tool_name === "string") {
    const { hook_event_name: name = eventName, tool_name: tool, tool_input: given } = event;
    if (name !== eventName || tool !== shellTool) return null;
    if (typeof given?.command === "string") return given.command;
  }
  throw new RemitError(
    `The input is not a ${eventName} event with \`tool_name\` and \`tool_input.command\`.`,
    "Use --hook only in an agent's settings. To check a command yourself, leave it out.",
  );
}

function parseEvent(input: string): HookEvent | null {
  try {
    return JSON.parse(input) as HookEvent | null;
  } catch {
    return null;
  }
}

function explain({ message, command, safer }: CommandRisk): string {
  const shown = command === "" ? "" : ` It runs as: ${clip(command, LONGEST_TEXT)}.`;
  return printable(`${clip(message, LONGEST_TEXT)}${shown} ${safer}`);
}
