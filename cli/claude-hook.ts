import { powerShellAsBash } from "../analysis/shell/powershell.js";
import { RemitError } from "../core/errors.js";
import { type Level, verdictOf } from "../core/levels.js";
import { checkCommand, type CommandRisk } from "../pipeline/check-command.js";
import { clip, printable } from "../report/printable.js";

interface HookEvent {
  hook_event_name?: unknown;
  tool_name?: unknown;
  tool_input?: { command?: unknown; ws?: unknown } | null;
  timestamp?: unknown;
}

/** There is no "allow" here: it would skip a question that the agent's own settings ask. */
interface Decision {
  permissionDecision?: "deny" | "ask";
  permissionDecisionReason?: string;
  additionalContext?: string;
}

type HookAnswer =
  | (Decision & { hookSpecificOutput: Decision & { hookEventName: "PreToolUse" } })
  | { decision: "deny"; reason: string }
  | { systemMessage: string };

/** The event before a shell command, and the tools that run one. */
const EVENTS = {
  "claude-code": { name: "PreToolUse", tools: ["Bash", "Monitor", "PowerShell"] },
  codex: { name: "PreToolUse", tools: ["Bash"] },
  gemini: { name: "BeforeTool", tools: ["run_shell_command"] },
};

export type HookAgent = keyof typeof EVENTS;

/** Copilot CLI runs the hooks in Claude Code's settings too. */
type Caller = HookAgent | "copilot";

const MOST_RISKS = 3;
const LONGEST_TEXT = 400;
const NOT_ALL_READ = "Only plain PowerShell commands are read, so some of this was not checked.";

/** Null leaves the decision to the agent. */
export async function answerHook(
  input: string,
  agent: HookAgent = "claude-code",
  platform = process.platform,
): Promise<HookAnswer | null> {
  const event = parseEvent(input);
  const command = commandIn(event, agent);
  if (command === null) return null;

  // Copilot's events carry a time, and Claude Code's do not.
  const caller = agent === "claude-code" && event.timestamp !== undefined ? "copilot" : agent;
  // The others have one name for their shell tool, whichever shell it starts.
  const isPowerShell =
    caller === "claude-code" ? event.tool_name === "PowerShell" : platform === "win32";
  const risks = isPowerShell ? await powerShellRisks(command) : (await checkCommand(command)).risks;
  const verdict = verdictOf(risks);
  if (verdict === "allow") return null;
  return answer(caller, verdict, risks.slice(0, MOST_RISKS).map(explain).join(" "));
}

/** For a hook that fails. Its exit status may not reach the agent, and silence would pass the command. */
export function answerFailure(agent: HookAgent = "claude-code"): HookAnswer {
  return answer(agent, "review", "The hook failed, so this command was not checked.");
}

/** Much everyday PowerShell is not valid Bash, and a question for each would be noise. */
async function powerShellRisks(command: string): Promise<CommandRisk[]> {
  const { risks } = await checkCommand(powerShellAsBash(command));
  return risks.map((risk) =>
    risk.kind === "unread" ? { ...risk, level: "warn", message: NOT_ALL_READ } : risk,
  );
}

function answer(caller: Caller, level: Level, explanation: string): HookAnswer {
  const reason = `Remit: ${explanation}`;
  // In Gemini CLI, "ask" would turn the user's own deny rule into a question.
  if (caller === "gemini")
    return level === "block" ? { decision: "deny", reason } : { systemMessage: reason };
  // Codex takes "ask" for a fault in the hook.
  const isRemark = level === "warn" || (level === "review" && caller === "codex");
  const decision: Decision = isRemark
    ? { additionalContext: reason }
    : { permissionDecision: level === "block" ? "deny" : "ask", permissionDecisionReason: reason };
  return {
    ...(caller === "copilot" && decision),
    hookSpecificOutput: { hookEventName: "PreToolUse", ...decision },
  };
}

function commandIn(event: HookEvent, agent: HookAgent): string | null {
  const { name, tools } = EVENTS[agent];
  const { hook_event_name: eventName = name, tool_name: tool, tool_input: given } = event;
  if (typeof tool === "string") {
    if (eventName !== name || !tools.includes(tool)) return null;
    if (typeof given?.command === "string") return given.command;
    // Monitor can watch a WebSocket in place of a command.
    if (tool === "Monitor" && given?.ws) return null;
  }
  throw new RemitError(
    `The input is not a ${name} event with \`tool_name\` and \`tool_input.command\`.`,
    "Use --hook only in an agent's settings. To check a command yourself, leave it out.",
  );
}

function parseEvent(input: string): HookEvent {
  try {
    return (JSON.parse(input) as HookEvent | null) ?? {};
  } catch {
    return {};
  }
}

function explain({ message, command, safer }: CommandRisk): string {
  const shown = command === "" ? "" : ` It runs as: ${clip(command, LONGEST_TEXT)}.`;
  return printable(`${clip(message, LONGEST_TEXT)}${shown} ${safer}`);
}
