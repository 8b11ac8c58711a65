import { unique } from "../../core/collections.js";
import { isRunnable } from "../languages/index.js";
import type { ShellCommand } from "./model.js";
import { resolvePath } from "./paths.js";
import { executionOf } from "./programs/interpreters.js";
import { wordSet } from "./programs/options.js";

const RUNNERS = wordSet("uv uvx poetry pipenv pdm hatch npx pnpm pnpx yarn bunx go bundle java");
const OTHER_SCRIPT = /\.(sh|bash|zsh|rb|pl|php|ps1|jar)$/i;
/** `$CLAUDE_PROJECT_DIR/`, `${workspaceFolder}/` or `$(git rev-parse --show-toplevel)/`. */
const UNKNOWN_FOLDER = /^\$(?:\w+|\{[^}]*\}|\(.*\))\//s;

/** The files that commands run, as paths from where the text starts. Some may not exist. */
export function scriptsRunBy(commands: readonly ShellCommand[]): string[] {
  const paths = commands.flatMap((command) =>
    namesRunBy(command).map((name) => {
      const path = resolvePath(command.folder, name);
      return path.startsWith("$HOME") ? path : path.replace(UNKNOWN_FOLDER, "");
    }),
  );
  return unique(paths.filter((path) => /^[^/~$<]/.test(path) && !path.includes("://")));
}

function namesRunBy(command: ShellCommand): string[] {
  const { argv, program, redirects } = command;
  const [name = "", ...rest] = argv;
  const own = name.includes("/") ? [name] : [];
  const execution = executionOf(command);
  if (execution?.via === "file") return [...own, execution.file.text];
  if (execution?.via === "input") {
    const piped = (command.input?.from ?? []).filter((source) => source.program === "cat");
    return [
      ...redirects.filter(({ operator }) => operator === "<").map(({ target }) => target),
      ...piped.flatMap((source) => source.argv.slice(1)),
    ];
  }
  const script = RUNNERS.has(program) ? rest.find(isScriptName) : undefined;
  return script === undefined ? own : [...own, script];
}

export function isScriptName(word: string): boolean {
  return isRunnable(word) || OTHER_SCRIPT.test(word);
}
