import type { ShellCommand } from "../shell/model.js";
import { type Expression, expressionsIn } from "./expressions.js";
import type { Step, Workflow } from "./model.js";

/** Stands in a command for the script's expression of that number. */
export const EXPRESSION_MARK = /EXPRESSION_(\d+)_/g;

const NOT_SHELLS = /^(?:python|node|ruby|perl|rscript|deno|bun)/;

const analysed = new WeakMap<Step, Promise<ShellCommand[]>>();
const parsed = new WeakMap<Step, Expression[]>();

/** What a `run` step would run. PowerShell is read as far as it looks like Bash. */
export function commandsOf(workflow: Workflow, step: Step): Promise<ShellCommand[]> {
  const commands = analysed.get(step) ?? analyse(workflow, step);
  analysed.set(step, commands);
  return commands;
}

async function analyse({ document }: Workflow, { run, shell }: Step): Promise<ShellCommand[]> {
  if (!run?.text || NOT_SHELLS.test(shell)) return [];
  const { analyseShell } = await import("../shell/index.js");
  return analyseShell(withMarks(run.text), document.path).commands;
}

function withMarks(script: string): string {
  let marked = "";
  let copied = 0;
  for (const [index, { start, end }] of expressionsIn(script).entries()) {
    const lineBreaks = "\\\n".repeat(script.slice(start, end).split("\n").length - 1);
    marked += `${script.slice(copied, start)}\${EXPRESSION_${index}_}${lineBreaks}`;
    copied = end;
  }
  return marked + script.slice(copied);
}

/** A command's words with the script's expressions written out again. */
export function wordsAsWritten({ argv }: ShellCommand, step: Step): string[] {
  const written = (_: string, index: string) =>
    `\${{ ${expressionsOf(step)[Number(index)]?.source ?? ""} }}`;
  return argv.map((word) => word.replace(/\$\{?EXPRESSION_(\d+)_\}?/g, written));
}

/** The expressions in a step's script, in order. */
export function expressionsOf(step: Step): Expression[] {
  const expressions = parsed.get(step) ?? expressionsIn(step.run?.text ?? "");
  parsed.set(step, expressions);
  return expressions;
}
