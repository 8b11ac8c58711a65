import type { Program } from "../syntax/program.js";
import { constantOf } from "../syntax/resolve.js";
import type { Node, NodeOf } from "../syntax/tree.js";
import { descendantsOf, lastNameOf } from "../syntax/walk.js";
import { isFailure } from "./assertions.js";
import type { Assertion } from "./model.js";

/** Whether code runs, and whether its failure is seen. */
export interface Reach {
  /** The nearest condition that it stands under. */
  condition: string | null;
  mutedBy: Assertion["mutedBy"];
}

export const ALWAYS: Reach = { condition: null, mutedBy: null };

const CATCHES_ASSERTIONS = /^(AssertionError|Exception|BaseException)$/;
const REPORTS = /^(expect|assert|fail|done|reject|push|append)/i;

/** The reach of each child of `parent` for which it differs from the parent's own. */
export function reachOfChildren(program: Program, parent: Node, reach: Reach): [Node, Reach][] {
  const caught: Reach = { condition: reach.condition, mutedBy: "catch" };
  const dead: Reach = { condition: reach.condition, mutedBy: "dead-code" };
  const when = (condition: string): Reach => ({ ...reach, condition });
  switch (parent.kind) {
    case "if":
    case "conditional": {
      const constant = constantOf(program, parent.test);
      const test = program.textOf(parent.test);
      const fixed = constant ? [reach, dead] : [dead, reach];
      const [then = reach, otherwise = reach] =
        constant === undefined ? [when(test), when(`not (${test})`)] : fixed;
      return parent.otherwise
        ? [
            [parent.then, then],
            [parent.otherwise, otherwise],
          ]
        : [[parent.then, then]];
    }
    case "binary":
      return ["&&", "||"].includes(parent.operator)
        ? [[parent.right, when(program.textOf(parent.left))]]
        : [];
    case "case":
      return [[parent.body, when(parent.tests.map((test) => program.textOf(test)).join(", "))]];
    case "catch":
      return [[parent.body, when("an error is caught")]];
    case "block": {
      const exit = parent.body.findIndex(({ kind }) => kind === "return");
      const unreached = exit < 0 ? [] : parent.body.slice(exit + 1);
      return unreached.filter(({ kind }) => kind !== "function").map((node) => [node, dead]);
    }
    case "try":
      return parent.handlers.some((one) => swallows(program, one)) ? [[parent.body, caught]] : [];
    case "with":
      return parent.items.some(suppresses) ? [[parent.body, caught]] : [];
    case "call": {
      const [handler] = parent.args;
      const isCatch = lastNameOf(parent.callee) === "catch" && handler?.kind === "function";
      return isCatch && !reports(program, handler.body)
        ? [
            [parent, caught],
            [parent.callee, caught],
          ]
        : [];
    }
    default:
      return [];
  }
}

/** An assertion that is left out in CI, or made only once its subject is known to be right, is as good as off. */
export function mutingOf({ subject }: Assertion, { condition, mutedBy }: Reach): Reach["mutedBy"] {
  if (mutedBy || condition === null) return mutedBy;
  const plain = condition.replace(/\s+/g, "");
  const isOwnGuard =
    /[.(]/.test(subject) && ["==", "!="].some((test) => plain.startsWith(subject + test));
  return isOwnGuard || /^(!|not ).*\bCI\b/.test(condition) ? "condition" : null;
}

function swallows(program: Program, { types, body }: NodeOf<"catch">): boolean {
  return (types.length === 0 || types.some(isAssertionError)) && !reports(program, body);
}

function suppresses(item: Node): boolean {
  return (
    item.kind === "call" &&
    lastNameOf(item.callee) === "suppress" &&
    item.args.some(isAssertionError)
  );
}

function isAssertionError(type: Node): boolean {
  return CATCHES_ASSERTIONS.test(lastNameOf(type) ?? "");
}

/** A handler that fails, asserts or keeps the error for later does not swallow it. */
function reports(program: Program, handler: Node): boolean {
  return descendantsOf(handler, ({ kind }) => kind !== "catch").some(
    (node) =>
      isFailure(program, node) ||
      node.kind === "assert" ||
      node.kind === "assign" ||
      REPORTS.test(lastNameOf(node) ?? ""),
  );
}
