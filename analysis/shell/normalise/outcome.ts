import type { LogicalOperator } from "unbash";
import type { ShellCommand, Value } from "../model.js";
import { printPipeline } from "../print.js";
import { joinValues, opaque } from "../values.js";

const LONGEST_SHOWN_OUTPUT = 2000;

/** What a node prints, and the commands that decide its exit status. */
export interface Outcome {
  output: Value;
  commands: ShellCommand[];
}

export function outputOf(command: ShellCommand, from: readonly ShellCommand[]): Value {
  return opaque(`$(${printPipeline(command).slice(0, LONGEST_SHOWN_OUTPUT)})`, from);
}

export function merge(outcomes: Outcome[]): Outcome {
  if (outcomes.length === 1 && outcomes[0]) return outcomes[0];
  const output = joinValues(outcomes.map((outcome) => outcome.output));
  const commands = outcomes.flatMap((outcome) => outcome.commands);
  const last = commands.at(-1);
  return { commands, output: output.isKnown || !last ? output : outputOf(last, output.from) };
}

/** Tells each command of `a && b || c` what stands beside it. */
export function joinByOperators(outcomes: Outcome[], operators: readonly LogicalOperator[]): void {
  let fallback: ShellCommand[] = [];
  for (const [index, outcome] of [...outcomes.entries()].reverse()) {
    for (const command of outcome.commands) {
      command.operatorBefore ??= operators[index - 1] ?? null;
      command.operatorAfter ??= operators[index] ?? null;
      if (command.fallback.length === 0) command.fallback = fallback;
    }
    if (operators[index - 1] === "||") fallback = outcome.commands;
  }
}
