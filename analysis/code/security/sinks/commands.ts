/**
 * The sinks of a call that starts a program with a list of words. In `spawn("git", ["log", name])`
 * no shell reads `name`, but git may take it for an option. In `["sh", "-c", text]` a shell does.
 */
import { groupBy } from "../../../../core/collections.js";
import { code } from "../../../../core/prose.js";
import { isAmong } from "../../../models/names.js";
import { oncePerProgram, type Program } from "../../../syntax/program.js";
import { constantOf, piecesOf, valueOf } from "../../../syntax/resolve.js";
import type { Node } from "../../../syntax/tree.js";
import { stringOf } from "../../../syntax/walk.js";
import { wordOf } from "../calls.js";
import { operandsOf, type Use } from "../rows.js";
import type { Sink, Site } from "../weaknesses.js";
import { SINK_KINDS } from "./kinds.js";

export const END_OF_OPTIONS = ["--", "--end-of-options"];

const SHELL = SINK_KINDS["shell-command"];
const SHELL_WORD: Sink = { ...SHELL, reportsFrom: "caller" };

const appendsByList = oncePerProgram((program) =>
  groupBy(program.all("call"), ({ callee }) =>
    callee.kind === "member" && isAmong(callee.name, program.models["list-appenders"])
      ? program.variableOf(callee.object)
      : null,
  ),
);

/** `isOneList` where the program and its arguments come in one list. */
export function commandSinks(
  program: Program,
  use: Use,
  operands: Node[],
  isOneList: boolean,
): Site[] {
  const given = operands.filter(({ kind }) => kind !== "keyword" && kind !== "function");
  const [shell] = operandsOf(program, use, ["option shell"]);
  if (shell && (constantOf(program, shell) ?? true))
    return given.map((value, position) => ({ sink: position === 0 ? SHELL : SHELL_WORD, value }));

  const words = given.flatMap((operand) => wordsIn(program, operand));
  const scripts = scriptSinks(program, words);
  // A list that holds the whole command is a sink by itself.
  if (scripts.length > 0) return isOneList ? [] : scripts;
  const [command, ...rest] = words;
  const sites: Site[] = given.map((value) => ({ sink: SINK_KINDS["program-argument"], value }));
  if (!command || (isOneList && command === given[0] && isAddedTo(program, command))) return sites;
  const remote = remoteShellSinks(program, command, rest);
  const isRisky = isAmong(String(constantOf(program, command)), program.models["risky-programs"]);
  const options = isRisky ? optionSinks(program, rest) : [];
  return [...sites, { sink: SINK_KINDS.program, value: command }, ...options, ...remote];
}

/** `ssh host ls dir` and `adb shell ls dir` join their words into one line for a shell elsewhere. */
function remoteShellSinks(program: Program, command: Node, words: Node[]): Site[] {
  const name = String(constantOf(program, command));
  const row = program.models["remote-shells"].find((each) => isAmong(name, each.program));
  if (!row) return [];
  const constants = words.map((word) => String(constantOf(program, word)));
  // With no word to come after, the command follows the first word that is no option or its value.
  const start = constants.findIndex((word, position) =>
    row.after
      ? isAmong(word, row.after)
      : !word.startsWith("-") && !/^-[^-]/.test(constants[position - 1] ?? ""),
  );
  const sink = { ...SHELL, description: `the shell that ${code(name)} starts` };
  return start < 0 ? [] : words.slice(start + 1).map((value) => ({ sink, value }));
}

function isAddedTo(program: Program, node: Node): boolean {
  return (program.variableOf(node)?.values.length ?? 0) > 1 || node.kind === "binary";
}

/** The items of a list that is written out, and what is appended to it later. */
export function wordsIn(program: Program, operand: Node): Node[] {
  const source = operand.kind === "spread" ? operand.value : operand;
  const list = valueOf(program, source);
  const itemsOf = (node: Node) => (node.kind === "list" ? node.items : node);
  if (list.kind === "binary" && piecesOf(list)[0]?.kind === "list")
    return piecesOf(list).flatMap(itemsOf);
  if (list.kind !== "list") return list.kind === "record" ? [] : [operand];
  const variable = program.variableOf(source);
  const appends = (variable && appendsByList(program).get(variable)) ?? [];
  return [...list.items, ...appends.flatMap(({ args }) => args).flatMap(itemsOf)];
}

/** The script in `["sh", "-c", script]`, wherever these words are sent. */
export function scriptSinks(program: Program, words: readonly Node[]): Site[] {
  const { shells, "script-options": options } = program.models;
  return words.flatMap((shell, position) => {
    const [option, script] = words.slice(position + 1, position + 3);
    if (!script || !isAmong(stringOf(option) ?? "", options, true)) return [];
    const name = constantOf(program, shell);
    const isShell =
      typeof name === "string"
        ? isAmong(name.replaceAll("\\", "/"), shells, true)
        : /shell/i.test(wordOf(shell));
    return isShell ? { sink: { ...SHELL_WORD, description: "a shell's `-c`" }, value: script } : [];
  });
}

/** The words that a program may take for options. After `--` it takes none. */
export function optionSinks(program: Program, words: readonly Node[]): Site[] {
  const constants = words.map((word) => String(constantOf(program, word)));
  const end = constants.findIndex((word) => END_OF_OPTIONS.includes(word));
  return words.flatMap((value, position) => {
    const isValue = isAmong(constants[position - 1] ?? "", program.models["options-with-a-value"]);
    if (value.kind === "keyword" || isValue) return [];
    return [{ sink: { ...SINK_KINDS.option, isSafeForm: end >= 0 && position > end }, value }];
  });
}
