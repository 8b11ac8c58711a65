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

const MOST_RISKS = 3;
const LONGEST_TEXT = 400;

/** Null leaves the decision to Claude Code. An error exits with 2, which stops the tool call. */
export async function answerHook(input: string): Promise<HookAnswer | null> {
  const command = commandIn(input);
  if (command === null) return null;
  const { verdict, risks } = await checkCommand(command);
  if (verdict === "allow") return null;

  const reason = `Remit: ${risks.slice(0, MOST_RISKS).map(explain).join(" ")}`;
  const hookEventName = "PreToolUse";
  if (verdict === "warn")
    return { hookSpecificOutput: { hookEventName, additionalContext: reason } };
  const permissionDecision = verdict === "block" ? "deny" : "ask";
  return {
    hookSpecificOutput: { hookEventName, permissionDecision, permissionDecisionReason: reason },
  };
}

function commandIn(input: string): string | null {
  const event = parseEvent(input);
  if (typeof event?.tool_name === "string") {
    const { hook_event_name: name = "PreToolUse", tool_name: tool, tool_input: given } = event;
    if (name !== "PreToolUse" || tool !== "Bash") return null;
    if (typeof given?.command === "string") return given.command;
  }
  throw new RemitError(
    "The input is not a PreToolUse event with `tool_name` and `tool_input.command`.",
    "Use --hook only in Claude Code's settings. To check a command yourself, leave it out.",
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
