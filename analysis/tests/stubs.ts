/** Finds where a test file gives a framework's own names, such as `it` or `expect`, another meaning. */
import { groupBy } from "../../core/collections.js";
import { oncePerProgram, type Program } from "../syntax/program.js";
import { valueOf } from "../syntax/resolve.js";
import { functionOf, isSelf } from "../taint/callees.js";
import type { FunctionNode, Node } from "../syntax/tree.js";
import { descendantsOf, dottedNameOf, isInside } from "../syntax/walk.js";
import { linksOf } from "./syntax.js";

const GLOBAL_MEMBER = /^(?:globalThis|global|window)\.(\w+)$/;
const MOCK = /^(jest|vi)\.fn\(\)$/;
/** Calls that cannot fail a test. */
const HARMLESS_CALL = /^(console\.\w+|print|Proxy)$/;

const assignmentsByGlobal = oncePerProgram((program) =>
  groupBy(
    program.all("assign"),
    ({ target }) => GLOBAL_MEMBER.exec(dottedNameOf(target) ?? "")?.[1],
  ),
);
/** The parameters that are read, and the functions that read `arguments`. */
const readParametersOf = oncePerProgram(
  (program) =>
    new Set(
      program.all("name").map((name) => {
        if (name.name === "arguments") return program.enclosing(name, "function");
        const declaration = program.variableOf(name)?.declaration;
        return declaration?.kind === "parameter" && !isInside(name, declaration)
          ? declaration
          : null;
      }),
    ),
);
const knownInert = new WeakMap<Node, boolean>();

/** The last value that the file gives to a name, as a variable or as a member of `globalThis`. */
export function boundValueOf(program: Program, name: Node): Node | null {
  const variable = program.variableOf(name);
  if (variable) return variable.values.at(-1) ?? null;
  return name.kind === "name"
    ? (assignmentsByGlobal(program).get(name.name)?.at(-1)?.value ?? null)
    : null;
}

export function isMock(node: Node): boolean {
  return MOCK.test(dottedNameOf(node) ?? "") && node.kind === "call" && node.args.length === 0;
}

/** Whether a function reads none of its parameters from this position on. */
export function ignoresArguments(
  program: Program,
  definition: FunctionNode,
  from: number,
): boolean {
  const read = readParametersOf(program);
  return (
    !read.has(definition) &&
    !definition.parameters.some(
      (each, position) => (each.isRest || position >= from) && read.has(each),
    )
  );
}

/** The code of this file that an assertion calls, if nothing in that code can fail. */
export function stubCalledBy(program: Program, assertion: Node): Node | null {
  const [root, method] = linksOf(assertion);
  if (root?.node.kind !== "name") return null;
  const bound =
    method && isSelf(program, root.node)
      ? functionOf(program, method.node)
      : boundValueOf(program, root.node);
  const value = bound && valueOf(program, bound);
  return (value?.kind === "function" || value?.kind === "record") && isInert(value) ? bound : null;
}

function isInert(code: Node): boolean {
  const mayFail = (node: Node) =>
    ["throw", "assert", "spread"].includes(node.kind) ||
    (node.kind === "pair" && node.value.kind !== "function") ||
    (node.kind === "return" && node.value?.kind === "member") ||
    (node.kind === "call" && !HARMLESS_CALL.test(dottedNameOf(node.callee) ?? ""));
  const known = knownInert.get(code) ?? !descendantsOf(code).some(mayFail);
  knownInert.set(code, known);
  return known;
}
