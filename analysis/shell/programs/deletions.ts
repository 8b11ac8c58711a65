import type { ShellCommand } from "../model.js";
import { textsOf } from "../values.js";
import { readArguments, wordSet } from "./options.js";

/** PowerShell's `Remove-Item` with its aliases, some of which are commands of cmd too. */
const WINDOWS_REMOVERS = wordSet("remove-item ri rd rmdir del erase");
/** PowerShell takes any start of a parameter's name. */
const WINDOWS_RECURSION = /^(-r(e(c(u(r(se?)?)?)?)?)?|\/s)$/i;
const WINDOWS_NARROWING = /^-(whatif|include|filter)$/i;
const FIND_NARROWING = /^-(i?name|i?path|regex|[acm](time|min)|empty|newer)$/;

/** The folders that a command deletes with all that is in them. */
export function deletedTrees(command: ShellCommand): string[] {
  const { program, argv } = command;
  if (program === "rm" || program === "rimraf") return removedTrees(command);
  if (WINDOWS_REMOVERS.has(program)) return windowsTrees(argv.slice(1));
  return program === "find" ? foundTrees(argv.slice(1)) : [];
}

function removedTrees({ program, words, wrappers, input }: ShellCommand): string[] {
  const given = readArguments(words.slice(1));
  const isRecursive = program === "rimraf" || given.has("-r", "-R", "--recursive");
  const piped = wrappers.includes("xargs") && input?.isKnown ? input.text.split(/\s+/) : [];
  return isRecursive ? [...textsOf(given.operands), ...piped] : [];
}

function windowsTrees(words: string[]): string[] {
  const has = (option: RegExp) => words.some((word) => option.test(word));
  if (!has(WINDOWS_RECURSION) || has(WINDOWS_NARROWING)) return [];
  return words.filter((word) => !/^(-|\/[a-z]$)/i.test(word)).flatMap((word) => word.split(","));
}

function foundTrees(words: string[]): string[] {
  const deletes = words.some((word) => ["-delete", "rm", "shred"].includes(word));
  if (!deletes || words.some((word) => FIND_NARROWING.test(word))) return [];
  const firstOption = words.findIndex((word) => word.startsWith("-"));
  return words.slice(0, firstOption);
}
