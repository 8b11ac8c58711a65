import type { Program } from "../syntax/program.js";
import { constantOf } from "../syntax/resolve.js";
import type { Constant, FunctionNode, Node } from "../syntax/tree.js";
import type { Claim } from "./claims.js";
import type { Mark } from "./model.js";
import type { Link } from "./syntax.js";

export interface Declaration {
  kind: "test" | "suite";
  name: string;
  /** Null for a test that is only a title. */
  body: Node | null;
  marks: Mark[];
  /** What the test is run for each item of. */
  tables: Node[];
  /** The test loops over them itself, so it runs even if they are empty. */
  loopsOverTables?: boolean;
  /** It is declared by code that nothing calls. */
  isUnreached?: boolean;
}

/** How the test frameworks of one language declare tests, skip them and assert. */
export interface Framework {
  declarationOf(program: Program, node: Node): Declaration | null;
  /** A statement that marks the test or suite around it. */
  markOf(program: Program, node: Node): Mark | null;
  fileMarks(program: Program): Mark[];
  /** Whether a function runs before each test, though its name does not say so. */
  isSetUp(program: Program, helper: FunctionNode): boolean;
  /** What a chain of calls asserts, such as `assert.equal(a, b)`. */
  claimOf(program: Program, chain: Node, links: Link[]): Claim | null;
}

/** Null where the condition never holds. One that always holds is no condition. */
export function markAt(
  program: Program,
  node: Node,
  effect: Mark["effect"],
  text: string,
  when?: { condition: Node | null | undefined; isNegated?: boolean },
): Mark | null {
  const mark = { effect, text, line: program.lineOf(node), condition: null };
  if (!when?.condition) return mark;
  const { condition, isNegated = false } = when;
  const constant = outcomeOf(program, condition);
  if (constant !== undefined) return Boolean(constant) === isNegated ? null : mark;
  const written = program.textOf(condition);
  return { ...mark, condition: isNegated ? `not (${written})` : written };
}

/** Undefined unless the condition is fixed, as `true` and `isWindows || true` are. */
function outcomeOf(program: Program, condition: Node): Constant | undefined {
  if (condition.kind !== "binary" || !["||", "&&"].includes(condition.operator))
    return constantOf(program, condition);
  const decisive = condition.operator === "||";
  const sides = [condition.left, condition.right].map((side) => constantOf(program, side));
  return sides.some((side) => side !== undefined && Boolean(side) === decisive)
    ? decisive
    : undefined;
}
