import { text as readText } from "node:stream/consumers";
import { RemitError } from "../core/errors.js";
import { checkCommand, type CommandCheck } from "../pipeline/check-command.js";
import { exitStatusOf, type FailOn } from "../pipeline/exit-status.js";
import { printable } from "../report/printable.js";
import { answerFailure, answerHook, type HookAgent } from "./claude-hook.js";
import { paletteFor } from "./output.js";

export interface CheckFlags {
  format: "text" | "json";
  failOn: FailOn;
  hook?: boolean;
  agent?: HookAgent;
}

const COLOURS = { allow: "green", warn: "cyan", review: "yellow", block: "red" } as const;

export async function runCheckCommand(given: string | undefined, flags: CheckFlags): Promise<void> {
  const input = given ?? (process.stdin.isTTY ? "" : await readText(process.stdin));
  if (flags.hook) return runHook(input, flags.agent);
  if (input.trim() === "") {
    throw new RemitError(
      "No command was given.",
      "Give it in quotes, as in: remit check-command 'rm -rf build'",
    );
  }
  const check = await checkCommand(input);
  console.log(flags.format === "json" ? JSON.stringify(check, null, 2) : render(check));
  process.exitCode = exitStatusOf(check, flags.failOn);
}

async function runHook(input: string, agent: HookAgent | undefined): Promise<void> {
  try {
    const answer = await answerHook(input, agent);
    if (answer) console.log(JSON.stringify(answer));
  } catch (error) {
    console.log(JSON.stringify(answerFailure(agent)));
    throw error;
  }
}

function render({ verdict, normalised, risks }: CommandCheck): string {
  const palette = paletteFor(process.stdout);
  const lines = risks.flatMap(({ level, message, safer }) => [
    `${palette[COLOURS[level]](level)}: ${printable(message)}`,
    `  Safer: ${printable(safer)}`,
  ]);
  if (verdict === "allow") lines.push(`${palette.green(verdict)}: No risk was recognised.`);
  if (normalised.length > 0) lines.push("", palette.bold("Runs as"));
  return [...lines, ...normalised.map((command) => `  ${printable(command)}`)].join("\n");
}
