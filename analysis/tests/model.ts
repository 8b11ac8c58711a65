/** Something that changes whether a test runs or counts: `.skip`, `.only`, `t.Skip()`, `xfail`. */
export interface Mark {
  effect: "skip" | "todo" | "expect-failure" | "focus";
  /** As written, for messages. */
  text: string;
  line: number;
  /** What it depends on, or null where it always applies. */
  condition: string | null;
  /** The whole line without the mark, where removing it is mechanical. */
  suggestion?: string;
}

/** How much an assertion pins down, from least to most. */
export const PRECISIONS = ["trivial", "vague", "partial", "exact"] as const;
export type Precision = (typeof PRECISIONS)[number];

/** A number that the subject must stay below, or above. A tolerance is an upper bound. */
export interface Bound {
  /** With "choices", the limit is how many listed values the subject may be. */
  side: "upper" | "lower" | "choices";
  limit: number;
}

export interface Assertion {
  /** As written, for messages. */
  text: string;
  /** Its code without layout. */
  content: string;
  line: number;
  /** The code whose value it checks, without layout. */
  subject: string;
  /** Null for a helper, whose checks are out of sight. */
  precision: Precision | null;
  bound: Bound | null;
  /** It expects no value, no error or no call. */
  expectsNothing: boolean;
  /** What keeps its failure from failing the test. */
  mutedBy: "catch" | "dead-code" | "condition" | "stub" | null;
  /** Where the file replaces what it calls with code that cannot fail. */
  stubLine?: number;
  words: Words;
}

/** What a piece of code mentions, by which it is recognised after a rewrite. */
export interface Words {
  names: Set<string>;
  literals: Set<string>;
}

/** A test, a row of a test's table, or what holds tests: a suite, a class or the file itself. */
export interface Block {
  kind: "test" | "case" | "suite" | "file";
  name: string;
  path: string;
  line: number;
  parent: Block | null;
  marks: Mark[];
  /** Its code without layout, by which it is known under another name. */
  body: string;
  /** These two leave out the blocks inside it. */
  assertions: Assertion[];
  words: Words;
  /** The rows of its table. They are listed here alone. */
  cases: Block[];
}

export function noWords(): Words {
  return { names: new Set(), literals: new Set() };
}

export function allWordsOf({ names, literals }: Words): string[] {
  return [...names, ...literals];
}

export function canFail({ precision, mutedBy }: Assertion): boolean {
  return precision !== "trivial" && mutedBy === null;
}

/** A block and those around it, innermost first. */
export function lineageOf(block: Block): Block[] {
  const lineage = [];
  for (let next: Block | null = block; next; next = next.parent) lineage.push(next);
  return lineage;
}

export function fullNameOf(block: Block): string {
  const named = lineageOf(block).filter(({ kind }) => kind !== "file");
  return named
    .map(({ name }) => name)
    .reverse()
    .join(" › ");
}

export function testsOf(blocks: Block[]): Block[] {
  return blocks.filter(({ kind }) => kind === "test");
}

/** The marks, its own or inherited, that keep a test from running or from failing. */
export function disablingMarksOf(test: Block): Mark[] {
  return lineageOf(test)
    .flatMap(({ marks }) => marks)
    .filter(({ effect }) => effect !== "focus");
}

export function isDisabled(test: Block): boolean {
  return disablingMarksOf(test).some(({ condition }) => condition === null);
}
