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

/** A test, or something that holds tests: a suite, a class or the file itself. */
export interface Block {
  kind: "test" | "suite" | "file";
  name: string;
  line: number;
  parent: Block | null;
  marks: Mark[];
  /** Its code without layout, by which it is known under another name. */
  body: string;
}

export interface TestFile {
  path: string;
  blocks: Block[];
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

export function testsOf(file: TestFile | null): Block[] {
  return file?.blocks.filter(({ kind }) => kind === "test") ?? [];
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
