import type { Precision } from "./model.js";

/** What a matcher or an operator asks of the value that it is given. */
export type Demand =
  | "equal"
  | "unequal"
  | "true"
  | "false"
  | "nothing"
  | "below"
  | "at-most"
  | "above"
  | "at-least"
  | "close"
  | "throws"
  | "one-of"
  | Precision;

/**
 * Matchers of Jest, Vitest, Playwright, Chai, node:assert, unittest and testify, in lower case and
 * without `to`, `toBe`, `toHave` or `assert`. Any other is taken to be exact.
 */
const MATCHERS: Partial<Record<Demand, string>> = {
  equal: `be equal equals eq eql strictequal deepequal deepstrictequal is same exactly equalvalues
    dictequal listequal tupleequal setequal multilineequal sequenceequal`,
  unequal: "notequal notstrictequal notdeepequal notdeepstrictequal isnot notsame",
  true: "ok true istrue truthy",
  false: "false isfalse falsy notok",
  nothing: `null undefined isnull isundefined isnone nil noerror empty isempty zero notcalled notawaited`,
  below: "lessthan less below isbelow lt",
  "at-most": "lessthanorequal lessequal lessorequal most isatmost lte",
  above: "greaterthan greater above isabove gt",
  "at-least": "greaterthanorequal greaterequal greaterorequal least isatleast gte",
  close: "closeto almostequal indelta inepsilon approximately",
  throws: "throw throws throwerror rejects raises raisesregex",
  "one-of": "oneof",
  partial: `contain contains containequal containtext include includes in match matches regex regexp
    matchobject property subset errorcontains partialdeepstrictequal anycall`,
  vague: `defined isdefined exist exists isnotnone isnotnull notnil notempty notzero instanceof isinstance
    istype typeof a an beencalled called error panics notpanics doesnotthrow doesnotreject`,
};

const DEMANDS = new Map(
  Object.entries(MATCHERS).flatMap(([demand, names]) =>
    names.split(/\s+/).map((name) => [name, demand as Demand] as const),
  ),
);

export function demandOf(matcher: string): Demand {
  const name = matcher.replace(/^(toBe(?=[A-Z])|toHave|to(?=[A-Z])|assert)|_/g, "").toLowerCase();
  // testify's `Equalf` takes a format.
  return (
    DEMANDS.get(name) ?? DEMANDS.get(name.replace(/f$/, "")) ?? (name === "" ? "true" : "exact")
  );
}

export const OPERATORS = new Map<string, Demand>([
  ["==", "equal"],
  ["===", "equal"],
  ["!=", "unequal"],
  ["!==", "unequal"],
  ["<", "below"],
  ["<=", "at-most"],
  [">", "above"],
  [">=", "at-least"],
  ["in", "partial"],
  ["not in", "partial"],
  ["instanceof", "vague"],
]);

const OPPOSITES: Partial<Record<Demand, Demand>> = {
  equal: "unequal",
  unequal: "equal",
  true: "false",
  false: "true",
  below: "at-least",
  "at-least": "below",
  above: "at-most",
  "at-most": "above",
  exact: "partial",
  "one-of": "vague",
  nothing: "vague",
  vague: "nothing",
  throws: "vague",
};

export function oppositeOf(demand: Demand): Demand {
  return OPPOSITES[demand] ?? demand;
}

/** Each comparison, and what it asks once its two sides change places. */
export const MIRRORS: Partial<Record<Demand, Demand>> = {
  equal: "equal",
  unequal: "unequal",
  below: "above",
  above: "below",
  "at-most": "at-least",
  "at-least": "at-most",
};
