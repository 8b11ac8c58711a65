import { Document } from "../../core/document.js";
import { code } from "../../core/prose.js";
import { analyseShell, printCommand, type ShellCommand } from "../shell/index.js";
import { commandLineOf } from "./arguments.js";
import type { Muting, Script } from "./scripts.js";
import { type Invocation, invocationOf, kindOfName } from "./tools.js";

/** One run of a test runner, linter or type checker. */
export interface Check extends Invocation {
  /** For messages. */
  text: string;
  path: string;
  line: number;
  owner: string;
  folder: string;
  muting: Muting | null;
  absence: Muting | undefined;
}

export const runOf = ({ tool, args, folder }: Check) => JSON.stringify([tool, args, folder]);

/** Options with which a tool passes whatever it finds. */
const NEVER_FAILS =
  /^(--exit-zero|--issues-exit-code=0|--no-error-on-failure|--noCheck|--suppress-tests-failed-exit-code)$/;
/** Commands that pass whatever is piped to them. */
const PIPE_ENDS =
  /^((tee|cat|head|tail|true|sed|sort|uniq|cut|tr|ts|wc)( |$)|grep -\w*v|go-junit-report(?!.*-set-exit-code))/;
const IGNORED_FAILURE = /\s{1,8}\|\| (true|:|exit 0)(?=["',\s]*$)/;

export function checksOf(script: Script, file: Document): Check[] {
  const { owner, text, folder = "", lineAt } = script;
  const place = { path: file.path, owner, folder, absence: script.absence };
  if (script.isAction) {
    const isDelegate = text.startsWith(".") || text.includes("/.github/workflows/");
    const kind = kindOfName(text.slice(text.indexOf("/") + 1)) ?? (isDelegate ? "other" : null);
    return kind
      ? [
          {
            ...place,
            kind,
            tool: text,
            args: [],
            text,
            line: lineAt(0),
            muting: script.muting ?? null,
          },
        ]
      : [];
  }

  const body = new Document(file.path, text);
  const { commands } = analyseShell(text, file.path);
  const { expanded = text } = script;
  const filled = expanded === text ? commands : analyseShell(expanded, file.path).commands;
  const readsPipeStatus = /^[^#\n\r\u2028\u2029]*PIPESTATUS/m.test(text);
  const shell = {
    stopsOnError: script.stopsOnError ?? false,
    seesPipeFailures:
      script.seesPipeFailures === true || readsPipeStatus || /^#!.*pipefail/.test(text),
    readsStatus: text.includes("$?"),
    first: commands[0],
    last: commands.at(-1),
  };
  return commands.flatMap((command, position) => {
    const flags = command.program === "set" ? (command.argv[1] ?? "") : "";
    if (/^[+-]\w*e/.test(flags)) shell.stopsOnError = flags.startsWith("-");
    if (command.argv.some((word) => word.includes("pipefail")))
      shell.seesPipeFailures = readsPipeStatus || !command.argv.includes("+o");
    const invocation = invocationOf(command.argv);
    if (!invocation) return [];
    const withValues = invocationOf(filled[position]?.argv ?? []);

    const line = lineAt(
      body.offsetOf(command.line) + Math.max(0, body.line(command.line).search(/\S/)),
    );
    const reason = whyItCannotFail(command, shell);
    const plain = file.line(line).replace(IGNORED_FAILURE, "");
    const suggestion = plain === file.line(line) ? undefined : plain;
    const muting = script.muting ?? (reason === null ? null : { reason, line, suggestion });
    return [
      {
        ...place,
        ...invocation,
        args: [
          ...(withValues?.tool === invocation.tool ? withValues.args : invocation.args),
          ...optionsInVariables(invocation, command, script),
        ],
        folder: command.folder || folder,
        text: command.argv.join(" "),
        line,
        muting,
      },
    ];
  });
}

function optionsInVariables({ tool }: Invocation, command: ShellCommand, script: Script): string[] {
  return (commandLineOf(tool)?.variables ?? []).flatMap((name) => {
    const value = command.assignments.get(name)?.text ?? script.variables?.[name];
    return value?.match(/\S+/g) ?? [];
  });
}

/** It only prints, or ends with success. */
export function doesNothing({ text, isAction }: Script, path: string): boolean {
  return !isAction && analyseShell(text, path).commands.every(succeeds);
}

interface Shell {
  stopsOnError: boolean;
  seesPipeFailures: boolean;
  /** The script looks at an exit status itself. */
  readsStatus: boolean;
  first: ShellCommand | undefined;
  last: ShellCommand | undefined;
}

function whyItCannotFail(command: ShellCommand, shell: Shell): string | null {
  const { argv, fallback, pipeline } = command;
  const option = argv.find((word) => NEVER_FAILS.test(word));
  if (option !== undefined) return `${code(option)} makes it pass whatever it finds`;
  const { first, last } = shell;
  if (first?.program === "exit" && succeeds(first)) return "the script exits before it runs";
  if (command.isTested) return null;

  const rescue = fallback.at(-1);
  if (rescue)
    return fallback.every(succeeds)
      ? `${code(`|| ${printCommand(rescue)}`)} ignores the result`
      : null;
  const end = pipeline.at(-1);
  if (
    end &&
    end !== command &&
    PIPE_ENDS.test([end.program, ...end.argv.slice(1)].join(" ")) &&
    !shell.seesPipeFailures
  ) {
    return `the pipe to ${code(end.program)} hides the result without \`pipefail\``;
  }
  const isOverwritten =
    last && !pipeline.includes(last) && last.operatorBefore === null && succeeds(last);
  return !shell.stopsOnError && !shell.readsStatus && isOverwritten
    ? `the script goes on to ${code(printCommand(last))}, whose result counts instead`
    : null;
}

/** `|| failed=1` and `|| echo failed=1 >> file` keep the result for later. */
function succeeds({ program, argv, redirects }: ShellCommand): boolean {
  if (program === "exit") return argv[1] === "0";
  return (
    ["true", ":", "echo", "printf"].includes(program) &&
    !redirects.some(({ operator }) => operator === ">>")
  );
}
