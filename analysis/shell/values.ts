import { unique } from "../../core/collections.js";
import type { ShellCommand, Value } from "./model.js";

export function known(text: string): Value {
  return { text, isKnown: true, isOpaque: false, from: [], variables: [], disguise: null };
}

export function opaque(text: string, from: readonly ShellCommand[] = []): Value {
  return { ...known(text), isKnown: false, isOpaque: true, from };
}

export function joinValues(values: readonly Value[], separator = ""): Value {
  if (values.length === 1 && values[0]) return values[0];
  const joined = known(values.map(({ text }) => text).join(separator));
  if (values.every(isPlain)) return joined;
  const filled = values.filter(({ text }) => /\S/.test(text));
  return {
    text: joined.text,
    isKnown: values.every(({ isKnown }) => isKnown),
    isOpaque: filled.length > 0 && filled.every(({ isOpaque }) => isOpaque),
    from: unique(values.flatMap(({ from }) => from)),
    variables: unique(values.flatMap(({ variables }) => variables)),
    disguise: values.find(({ disguise }) => disguise)?.disguise ?? null,
  };
}

function isPlain({ isKnown, from, variables, disguise }: Value): boolean {
  return isKnown && from.length + variables.length === 0 && disguise === null;
}

export function textsOf(values: readonly Value[]): string[] {
  return values.map(({ text }) => text);
}
