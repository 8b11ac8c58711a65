import { groupBy } from "../../../../core/collections.js";
import { oncePerProgram, type Program } from "../../../syntax/program.js";
import { constantOf, optionOf, piecesOf, valueOf } from "../../../syntax/resolve.js";
import type { Node, NodeOf } from "../../../syntax/tree.js";
import { argumentOf } from "../../../syntax/walk.js";
import { type CallFacts, wordOf } from "../calls.js";
import type { Sink, Site } from "../weaknesses.js";
import { type SinkRow, sitesIn } from "./table.js";

/** A function that runs the very command that it is given is a wrapper, not a mistake. */
const SHELL: Sink = {
  weakness: "shell",
  reportsFrom: "remote",
  lowerIf: { mark: "composed", reportsFrom: "stored" },
};
const SHELL_SCRIPT: Sink = { ...SHELL, reportsFrom: "caller", description: "a shell's `-c`" };
const PROGRAM: Sink = { weakness: "shell", reportsFrom: "remote" };
const NO_SHELL: Sink = { weakness: "shell", reportsFrom: null, isSafeForm: true, isDeep: true };
const OPTION: Sink = { weakness: "argument", reportsFrom: "remote" };

const ROWS: SinkRow[] = [
  {
    language: "javascript",
    name: /^(child_process\.exec(Sync)?|shelljs(\/global)?\.exec|execa\.(shell|command|execaCommand)(Sync)?|shell-exec|exec-sh|sudo-prompt\.exec|node-cmd\.(run|get)(Sync)?)$/,
    sink: SHELL,
  },
  {
    language: "python",
    name: /^(os\.(system|popen\d?)|(subprocess|commands)\.get(status)?output|asyncio\.(subprocess\.)?create_subprocess_shell)$/,
    sink: SHELL,
  },
  { language: "python", method: /^exec_command$/, sink: SHELL },
  {
    language: "javascript",
    name: /^(open|opn|opener)$/,
    owner: /^$/,
    sink: { weakness: "opener", reportsFrom: "caller" },
  },
  {
    language: "javascript",
    name: /^electron\.shell\.openExternal$/,
    sink: { weakness: "opener", reportsFrom: "stored" },
  },
  {
    language: "python",
    name: /^(os\.startfile|webbrowser\.open\w*)$/,
    sink: { weakness: "opener", reportsFrom: "remote" },
  },
];

const LAUNCHERS =
  /^(child_process\.(spawn|execFile|fork)(Sync)?|execa(\.execa)?(\.?[sS]ync)?|cross-spawn(\.sync)?|@actions\/exec\.(exec|getExecOutput)|Bun\.spawn(Sync)?|subprocess\.(run|call|check_call|check_output|Popen)|asyncio\.create_subprocess_exec|os\/exec\.Command(Context)?)$/;
const SHELLS = /(^|[/\\])((ba|z|da|k)?sh|cmd|powershell|pwsh)(\.exe)?$/i;
/** Programs with an option that runs a command or writes a file. */
const RISKY_PROGRAMS =
  /(^|\/)(git|hg|svn|curl|wget|tar|zip|ssh|scp|rsync|find|sed|rg|kubectl|docker)$/;
const TAKES_A_VALUE =
  /^(-[bBCcdeFHmnouX]|--(message|author|branch|name|namespace|output|header|data|url|grep|since|until|format|file|context|regexp|glob)|-i?name)$/;

const appendsByList = oncePerProgram((program) =>
  groupBy(program.all("call"), ({ callee }) =>
    callee.kind === "member" && /^(push|append|extend)$/.test(callee.name)
      ? program.variableOf(callee.object)
      : null,
  ),
);

export function commandSinks(program: Program, facts: CallFacts): Site[] {
  const { call, name, owner } = facts;
  if (LAUNCHERS.test(name)) return launchSinks(program, facts);
  // GitPython runs `repo.git.diff(a)` as `git diff a`.
  if (program.language.id === "python" && owner === "git" && facts.receiver?.kind === "member")
    return optionSinks(program, call.args);
  if (name.endsWith(".StdioClientTransport") && call.args[0])
    return [{ sink: PROGRAM, value: call.args[0], field: "command" }];
  const isBareGlobal = name === "open" && !program.variableOf(call.callee);
  return isBareGlobal ? [] : sitesIn(ROWS, program.language, facts);
}

/** `["sh", "-c", script]`, wherever it is sent. */
export function shellListSinks(program: Program, { items }: NodeOf<"list">): Site[] {
  return scriptSinks(program, items);
}

function launchSinks(program: Program, { call, name }: CallFacts): Site[] {
  const operands = call.args
    .filter(({ kind }) => kind !== "keyword" && kind !== "function")
    .slice(name.endsWith("Context") ? 1 : 0);
  const isVariadic = program.language.id === "go" || name.startsWith("asyncio");
  const given = isVariadic ? operands : operands.slice(0, program.language.id === "python" ? 1 : 2);
  if (given.length === 0) given.push(...[argumentOf(call, 0, "args") ?? []].flat());

  const shell = optionOf(program, call, "shell");
  if (shell && (constantOf(program, shell) ?? true)) {
    const joined: Sink = { ...SHELL, reportsFrom: "caller" };
    return given.map((value, position) => ({ sink: position === 0 ? SHELL : joined, value }));
  }
  const words = given.flatMap((operand) => wordsIn(program, operand));
  const [command, ...rest] = words;
  const executable = command && constantOf(program, command);
  const isListOfUnknownWords =
    program.language.id === "python" && command === given[0] && !isVariadic;
  const scripts = scriptSinks(program, words);
  // A list that holds the whole command is a sink by itself.
  if (scripts.length > 0) return program.language.id === "python" && !isVariadic ? [] : scripts;
  return [
    ...given.map((value) => ({ sink: NO_SHELL, value })),
    ...(command && !(isListOfUnknownWords && isAddedTo(program, command))
      ? [{ sink: PROGRAM, value: command }]
      : []),

    ...(typeof executable === "string" && RISKY_PROGRAMS.test(executable)
      ? optionSinks(program, rest)
      : []),
  ];
}

function isAddedTo(program: Program, node: Node): boolean {
  return (program.variableOf(node)?.values.length ?? 0) > 1 || node.kind === "binary";
}

/** The items of a list that is written out, and what is appended to it later. */
function wordsIn(program: Program, operand: Node): Node[] {
  const source = operand.kind === "spread" ? operand.value : operand;
  const list = valueOf(program, source);
  if (list.kind === "binary" && piecesOf(list)[0]?.kind === "list")
    return piecesOf(list).flatMap((piece) => (piece.kind === "list" ? piece.items : piece));
  if (list.kind !== "list") return list.kind === "record" ? [] : [operand];
  const variable = program.variableOf(source);
  const appends = (variable && appendsByList(program).get(variable)) ?? [];
  const appended = appends
    .flatMap(({ args }) => args)
    .flatMap((arg) => (arg.kind === "list" ? arg.items : arg));
  return [...list.items, ...appended];
}

function scriptSinks(program: Program, words: readonly Node[]): Site[] {
  return words.flatMap((flag, position) => {
    const shell = words[position - 1];
    const script = words[position + 1];
    if (
      flag.kind !== "literal" ||
      !shell ||
      !script ||
      !/^(-l?c|\/c|-command)$/i.test(String(flag.value))
    )
      return [];
    const name = constantOf(program, shell);
    return (typeof name === "string" ? SHELLS.test(name) : /shell/i.test(wordOf(shell)))
      ? [{ sink: SHELL_SCRIPT, value: script }]
      : [];
  });
}

function optionSinks(program: Program, words: readonly Node[]): Site[] {
  const constants = words.map((word) => String(constantOf(program, word)));
  const end = constants.findIndex((word) => word === "--" || word === "--end-of-options");
  return words.flatMap((value, position) => {
    if (value.kind === "keyword" || TAKES_A_VALUE.test(constants[position - 1] ?? "")) return [];
    return [{ sink: { ...OPTION, isSafeForm: end >= 0 && position > end }, value }];
  });
}
