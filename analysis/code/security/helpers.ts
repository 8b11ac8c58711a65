/**
 * What a function from another file of the repository does to its arguments. Within one file a
 * call to `clean(x)` can only be judged by its name. Once the function is read, its body decides.
 */
import { groupBy } from "../../../core/collections.js";
import type { ImportedFunction } from "./known-imports.js";
import { oncePerProgram } from "../../syntax/program.js";
import { parametersFilledBy, parametersOf } from "../../taint/callees.js";
import { findFlows } from "../../taint/flows.js";
import type { FlowSummary } from "../../taint/model.js";
import type { Call, FunctionNode } from "../../syntax/tree.js";
import { descendantsOf } from "../../syntax/walk.js";
import { factsOf } from "./calls.js";
import { checksIn } from "./checks.js";
import { couldDefend, summaryAt, librarySummary } from "./summaries.js";

const LOGGING = /^(console\.|print$|logg(er|ing)\.|log\.)/;

/** By function, the flows from its parameters to what it returns. */
const returnsOf = oncePerProgram((program) => {
  const flows = findFlows<true, FunctionNode | null>(program, {
    sourceAt: (node) => node.kind === "parameter" || null,
    sinksAt: (node) =>
      node.kind === "return" && node.value
        ? [{ sink: program.enclosing(node, "function"), value: node.value }]
        : [],
    summaryAt: (node) => summaryAt(program, node),
    checksIn: (test) => checksIn(program, test),
  });
  return groupBy(flows, ({ sink }) => sink);
});

/** The summary of a call to a helper. `assumed` is its summary by name, which holds if the body says too little. */
export function helperSummary(
  call: Call,
  helper: ImportedFunction,
  assumed: FlowSummary | null,
): FlowSummary | null {
  const { program, definition } = helper;
  const isConstructor = /^(constructor|__init__)$/.test(definition.name ?? "");
  if (isConstructor || (assumed?.isDefence && mayDefend(helper))) return assumed;
  const returned = (returnsOf(program).get(definition) ?? []).map(({ taint }) => taint);
  if (returned.some(({ within }) => within.length > 0)) return assumed;

  const parameters = parametersOf(program, definition);
  const passes = call.args.flatMap((node, position) =>
    parametersFilledBy(parameters, call, position).flatMap((parameter) =>
      returned
        .filter(({ origin }) => origin.node === parameter)
        .map(({ path, cleared, marks }) => ({ node, field: path[0], clears: cleared, marks })),
    ),
  );
  return { passes };
}

/** It tests or rewrites something, or leaves that to a function that is out of sight. */
function mayDefend({ program, definition }: ImportedFunction): boolean {
  const isUnknown = (call: Call) => {
    const facts = factsOf(program, call);
    return !LOGGING.test(facts.name) && !librarySummary(program, facts);
  };
  return (
    couldDefend(definition) ||
    descendantsOf(definition.body).some((node) => node.kind === "call" && isUnknown(node))
  );
}
