/** What a script does to make sure of a folder before it goes there. */
import type { FolderChange, ShellCommand, Value } from "../model.js";
import { wordSet } from "../programs/options.js";
import type { State } from "./state.js";

const OPTION_LETTERS = new Map([
  ["errexit", "e"],
  ["nounset", "u"],
]);
const ALWAYS_SET = wordSet("$HOME $PWD $OLDPWD");

/** Each piece has a shell of its own, whose options may stand in its first line. */
export function startSafeguards(text: string, state: State): void {
  state.enteredBy = null;
  state.options.clear();
  setOptions(/^#!.*/.exec(text)?.[0].split(/\s+/) ?? [], state);
}

export function rememberSafeguards({ program, argv, words }: ShellCommand, state: State): void {
  if (program === "set" && argv[1] !== "--") setOptions(argv, state);
  const isTest = program === "[" || program === "test";
  if (!isTest && program !== "mkdir") return;
  for (const word of words) if (isTest || !isOutsideVariable(word)) state.checked.add(word.text);
}

export function folderChange(cd: ShellCommand, target: Value, state: State): FolderChange {
  const { checked, required, options } = state;
  const { text } = target;
  const isCounted = /^\$\d$/.test(text) && checked.has("$#");
  const isFilled = checked.has(text) || required.has(text) || isCounted || options.has("u");
  const isJustMade = target.from.some(({ program }) => program === "mktemp");
  return {
    cd,
    target: text,
    mayBeEmpty: isOutsideVariable(target) && !isFilled,
    mayFail: !checked.has(text) && !isJustMade && !options.has("e"),
  };
}

function isOutsideVariable({ text, isOpaque, from }: Value): boolean {
  return isOpaque && from.length === 0 && /^\$\w+$/.test(text) && !ALWAYS_SET.has(text);
}

function setOptions(words: string[], { options }: State): void {
  for (const [index, word] of words.entries()) {
    if (!/^[-+][a-zA-Z]+$/.test(word)) continue;
    const named = OPTION_LETTERS.get(words[index + 1] ?? "") ?? "";
    for (const letter of word.slice(1).replace("o", named)) {
      if (word.startsWith("-")) options.add(letter);
      else options.delete(letter);
    }
  }
}
