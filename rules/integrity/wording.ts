import type { Block } from "../../analysis/tests/model.js";
import { code, listOf } from "../../core/prose.js";

const MOST_NAMED = 3;

/** The start of a sentence: "The test `a`", or "2 tests (`a` and `b`)". */
export function nameTests(tests: readonly Block[]): string {
  const names = listOf(
    tests.map(({ name }) => code(name)),
    MOST_NAMED,
  );
  const noun = tests.every(({ kind }) => kind === "case") ? "test case" : "test";
  return tests.length === 1 ? `The ${noun} ${names}` : `${tests.length} ${noun}s (${names})`;
}
