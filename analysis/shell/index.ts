/**
 * Reads shell text without running it.
 *
 *     const { commands, risks, scripts } = analyseShell(text, document.path);
 *
 * `model.ts` describes commands and risks; `printCommand` and `printPipeline` show a command.
 */
import { Document, refuseIfTooLargeToParse } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { refuseIfTooDeep } from "../depth.js";
import { type Risk, type ShellCommand, TooComplexError } from "./model.js";
import { Interpreter } from "./normalise/interpret.js";
import { State } from "./normalise/state.js";
import { findCautions, findRisks } from "./risks/index.js";
import { scriptsRunBy } from "./scripts.js";

export type { Risk, RiskKind, ShellCommand } from "./model.js";
export { printCommand, printPipeline } from "./print.js";

export interface ShellAnalysis {
  /** In the order that they would run, with those inside `$(…)`, `eval`, `sh -c` and functions. */
  readonly commands: ShellCommand[];
  /** What deserves a look wherever it stands, in the order of the text. */
  readonly risks: Risk[];
  /** Everyday in a script, but worth a word before an agent runs it, such as a forced push. */
  readonly cautions: Risk[];
  /** The files that it runs, from the folder that it starts in. Some may not exist. */
  readonly scripts: string[];
  /** Null if the text is valid Bash. If it is not, the rest describes what could be parsed. */
  readonly syntaxError: string | null;
}

/** Throws `UnreadableError` for `path` where the text is too large or too tangled to follow. */
export function analyseShell(text: string, path = "(command)"): ShellAnalysis {
  const document = new Document(path, withoutWorkflowExpressions(text));
  refuseIfTooLargeToParse(document);
  const { commands, syntaxError } = refuseIfTooDeep(document, () => interpret(document));
  let risks: Risk[] | undefined;
  return {
    commands,
    syntaxError,
    get risks() {
      return (risks ??= findRisks(commands));
    },
    get cautions() {
      return findCautions(commands);
    },
    get scripts() {
      return scriptsRunBy(commands);
    },
  };
}

/** For a program that is started with a list of arguments and no shell, as an MCP server is. */
export function analyseArgv(argv: readonly string[], path?: string): ShellAnalysis {
  return analyseShell(argv.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" "), path);
}

function interpret(document: Document): State {
  const state = new State();
  const interpreter = new Interpreter(state);
  try {
    interpreter.runText(document.text, {
      input: null,
      redirects: [],
      isTested: false,
      isConditional: false,
      isCaptured: false,
      parent: null,
      disguise: null,
      parameters: null,
      mayBeSkipped: false,
      lineAt: (offset) => document.lineAt(offset),
      depth: 0,
    });
    interpreter.runUncalledFunctions();
  } catch (error) {
    throw error instanceof TooComplexError
      ? new UnreadableError(document.path, error.message)
      : error;
  }
  return state;
}

/** `${{ secrets.TOKEN }}` is no shell syntax. It is read as the variable `secrets_TOKEN`. */
function withoutWorkflowExpressions(text: string): string {
  return text.replace(/\$\{\{((?:[^{}]|\{\d\}){1,1000})\}\}/g, (_, expression: string) => {
    const lineBreaks = "\\\n".repeat(expression.split("\n").length - 1);
    return `\${${expression.trim().replace(/\W+/g, "_")}}${lineBreaks}`;
  });
}
