/**
 * The keys of an assignment that can reach a shared prototype. `a[b][c] = d` writes to every object
 * when `b` is `__proto__`, however many steps it takes.
 */
import { groupBy } from "../../../../core/collections.js";
import { isAmong } from "../../../models/names.js";
import { oncePerProgram, type Program } from "../../../syntax/program.js";
import { constantOf, qualifiedNameOf } from "../../../syntax/resolve.js";
import { functionOf } from "../../../taint/callees.js";
import type { Node, NodeOf } from "../../../syntax/tree.js";
import { wordOf } from "../calls.js";
import type { Sink, Site } from "../weaknesses.js";

/** A merge, a walk along a path, or a table of tables. */
const NESTED: Sink = {
  weakness: "key",
  reportsFrom: "caller",
  description: "the key of a nested assignment",
};
/** Setting one fixed field of a looked-up item is how most records are updated. */
const ITEM: Sink = { ...NESTED, reportsFrom: "remote" };
const FLAT: Sink = {
  weakness: "key",
  reportsFrom: null,
  isMinor: true,
  description: "the key of an assignment",
};

const callsByCallee = oncePerProgram((program) =>
  groupBy(program.all("call"), (call) => functionOf(program, call.callee)),
);

export function keySinks(program: Program, target: Node, value: Node): Site[] {
  if (target.kind !== "index" && target.kind !== "member") return [];
  if (isLookup(program, target) && isWalk(program, target, value))
    return [{ sink: NESTED, value: target.index }];
  const outer = lookupsBehind(program, target.object).map((lookup) => ({
    sink: {
      ...(isLookup(program, target) ? NESTED : ITEM),
      isSafeForm: hasNoPrototype(program, lookup.object),
    },
    value: lookup.index,
  }));
  return outer.length === 0 && isLookup(program, target)
    ? [{ sink: FLAT, value: target.index }]
    : outer;
}

function isLookup(program: Program, node: Node): node is NodeOf<"index"> {
  return node.kind === "index" && constantOf(program, node.index) === undefined;
}

/** The lookups by a variable key that a value may have come from. */
function lookupsBehind(program: Program, node: Node, depth = 4): NodeOf<"index">[] {
  if (isLookup(program, node)) return [node];
  return depth === 0
    ? []
    : alternativesOf(program, node)
        .slice(0, 6)
        .flatMap((each) => lookupsBehind(program, each, depth - 1));
}

function alternativesOf(program: Program, node: Node): Node[] {
  if (node.kind === "name")
    return program.variableOf(node)?.values.filter((value) => value !== null) ?? [];
  if (node.kind === "conditional") return [node.then, node.otherwise];
  if (node.kind === "binary" && ["||", "??", "&&"].includes(node.operator))
    return [node.left, node.right];
  return node.kind === "assign" ? [node.target] : [];
}

function isWalk(program: Program, { object, index }: NodeOf<"index">, value: Node): boolean {
  const variable = program.variableOf(object);
  const isOfObject = (lookup: NodeOf<"index">) =>
    variable !== null && program.variableOf(lookup.object) === variable;
  const descends = (node: Node) => lookupsBehind(program, node).some(isOfObject);
  // `node = node[key]`
  if (descends(object)) return true;
  // `target[key] = merge(target[key], source[key])`
  if (
    value.kind === "call" &&
    value.args.some(descends) &&
    isAmong(wordOf(value), program.models["merge-functions"], true)
  )
    return true;

  const owner = variable?.owner;
  if (owner?.kind !== "function") return false;
  // `keys.reduce((node, key) => (node[key] ??= {}), root)`
  const holder = program.parentOf(owner);
  if (
    holder?.kind === "call" &&
    wordOf(holder) === "reduce" &&
    program.variableOf(index)?.owner === owner
  ) {
    const last = owner.body.body.at(-1);
    if (last?.kind === "return" && last.value && descends(last.value)) return true;
  }
  // `merge(target[key], source[key])`, inside `merge` or a function that it calls.
  return (callsByCallee(program).get(owner) ?? []).some((call) =>
    call.args.some(
      (arg) =>
        descends(arg) ||
        (call.args[0] === arg &&
          isRecursive(program, call, owner) &&
          lookupsBehind(program, arg).length > 0),
    ),
  );
}

function isRecursive(program: Program, call: Node, callee: Node): boolean {
  const caller = program.enclosing(call, "function");
  return (caller ? (callsByCallee(program).get(caller) ?? []) : []).some(
    (back) => callee.start <= back.start && back.end <= callee.end,
  );
}

function hasNoPrototype(program: Program, table: Node): boolean {
  const makers = program.models["objects-without-prototype"];
  return (program.variableOf(table)?.values ?? [table]).every(
    (value) => value && isAmong(qualifiedNameOf(program, value) ?? "", makers),
  );
}
