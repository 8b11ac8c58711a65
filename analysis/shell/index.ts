/**
 * Reads shell text without running it.
 *
 *     const { commands, risks, scripts } = analyseShell(text, document.path);
 *
 * `model.ts` describes commands and risks; `printCommand` and `printPipeline` show a command.
 */
import type { Risk, ShellCommand, ShellPiece } from "./model.js";
import { normalise } from "./normalise/index.js";
import { quoteArgv } from "./print.js";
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
  return analysePieces([{ text, lineOf: (line) => line }], path);
}

/** For pieces that run one after another and share their files, as the steps of a job do. */
export function analysePieces(pieces: readonly ShellPiece[], path: string): ShellAnalysis {
  const { commands, syntaxError } = normalise(pieces, path);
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
  return analyseShell(quoteArgv(argv), path);
}
