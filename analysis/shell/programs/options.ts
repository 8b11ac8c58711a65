import type { Value } from "../model.js";
import { known } from "../values.js";

export interface Arguments {
  /** Each option with its dashes. One that takes no value has an empty one. */
  options: [name: string, value: Value][];
  operands: Value[];
  has(...names: string[]): boolean;
  valuesOf(...names: string[]): Value[];
}

const LONGEST_CLUSTER = 100;

/**
 * Reads arguments as getopt does, so that `-sSo f`, `-of` and `--output=f` come out alike.
 * `valued` lists the options that take a value, with spaces between.
 */
export function readArguments(
  words: readonly Value[],
  valued = "",
  { stopAtOperand = false } = {},
): Arguments {
  const spaced = ` ${valued} `;
  const takesValue = (name: string) => spaced.includes(` ${name} `);
  const options: Arguments["options"] = [];
  const operands: Value[] = [];
  let isPastOptions = false;
  let index = 0;
  const next = () => words[index++];

  const readShort = (word: Value) => {
    for (let at = 1; at < Math.min(word.text.length, LONGEST_CLUSTER); at++) {
      const name = `-${word.text.charAt(at)}`;
      const rest = word.text.slice(at + 1);
      if (takesValue(name)) {
        options.push([name, rest === "" ? (next() ?? known("")) : { ...word, text: rest }]);
        return;
      }
      options.push([name, known("")]);
    }
  };

  for (let word = next(); word; word = next()) {
    const { text } = word;
    if (isPastOptions || !text.startsWith("-") || text === "-") {
      operands.push(word);
      isPastOptions ||= stopAtOperand;
    } else if (text === "--") {
      isPastOptions = true;
    } else if (takesValue(text)) {
      options.push([text, next() ?? known("")]);
    } else if (text.startsWith("--")) {
      const [name = text] = text.split("=", 1);
      options.push([name, { ...word, text: text.slice(name.length + 1) }]);
    } else {
      readShort(word);
    }
  }

  const valuesOf = (...names: string[]) =>
    options.filter(([name]) => names.includes(name)).map(([, value]) => value);
  return { options, operands, valuesOf, has: (...names) => valuesOf(...names).length > 0 };
}

/** A set written as words with spaces between, which keeps long tables short. */
export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}
