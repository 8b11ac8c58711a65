import { type FolderChange, type ShellCommand, TooComplexError, type Value } from "../model.js";
import { opaque } from "../values.js";
import type { ShellFunction } from "./functions.js";

const MOST_STEPS = 1_000_000;
const CHARACTERS_PER_STEP = 32;
/** Values that are kept for a variable that branches or a loop set differently. */
const MOST_CHOICES = 6;
/** A longer value with unknown parts is shown by its name. */
const LONGEST_SHOWN = 300;

/** What surrounds a command. */
export interface Frame extends Pick<
  ShellCommand,
  "input" | "redirects" | "isTested" | "isConditional" | "isCaptured" | "parent" | "disguise"
> {
  /** `$1` and on, or null where they come from outside. */
  parameters: Value[] | null;
  /** In a branch, or after `&&` or `||`. */
  mayBeSkipped: boolean;
  lineAt: (offset: number) => number;
}

/** What the shell would remember between commands. */
export class State {
  readonly commands: ShellCommand[] = [];
  readonly functions = new Map<string, ShellFunction>();
  readonly aliases = new Map<string, string>();
  /** Files that the text wrote, with what it wrote. */
  readonly files = new Map<string, Value>();
  /** The words that a test has looked at, and the folders that the text made. */
  readonly checked = new Set<string>();
  /** The variables that `${name:?}` has shown not to be empty. */
  readonly required = new Set<string>();
  /** The options of `set` that are on, by their letters. */
  readonly options = new Set<string>();
  folder = "";
  enteredBy: FolderChange | null = null;
  syntaxError: string | null = null;
  /** Each variable's possible values, the latest first. A value is a list, for arrays. */
  readonly #variables = new Map<string, Value[][]>();
  #steps = 0;

  spend(steps: number, characters = 0): void {
    this.#steps += steps + characters / CHARACTERS_PER_STEP;
    if (this.#steps > MOST_STEPS) throw new TooComplexError("It takes too many steps to follow.");
  }

  forgetVariables(): void {
    this.#variables.clear();
  }

  choicesOf(name: string): Value[][] {
    return this.#variables.get(name) ?? [];
  }

  /** An assignment that may not happen leaves the earlier values possible. */
  assign(name: string, choices: Value[][], isConditional: boolean): void {
    const isFilled = (items: Value[]) => items.some(({ text }) => text !== "");
    const named = choices.map((items) => items.map((item) => shorten(name, item)));
    const all = isConditional ? [...named, ...this.choicesOf(name).filter(isFilled)] : named;
    const distinct = new Map(all.map((items) => [items.map(({ text }) => text).join(" "), items]));
    const kept = distinct.size === all.length ? all : [...distinct.values()];
    this.#variables.set(name, kept.slice(0, MOST_CHOICES));
  }
}

function shorten(name: string, value: Value): Value {
  const isOutput = value.isOpaque && value.text.startsWith("$(");
  if (!isOutput && (value.isKnown || value.text.length <= LONGEST_SHOWN)) return value;
  return { ...opaque(`$${name}`, value.from), variables: value.variables };
}
