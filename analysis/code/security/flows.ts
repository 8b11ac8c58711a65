import { oncePerProgram } from "../program.js";
import { findFlows, type Flow } from "../taint/flows.js";
import type { Node } from "../tree.js";
import { checksIn } from "./checks.js";
import { effectOf } from "./effects.js";
import type { Sink, Source } from "./hazards.js";
import { sinksAt } from "./sinks/index.js";
import { sourceAt } from "./sources.js";

export type SecurityFlow = Flow<Source, Sink>;

export interface SecurityFlows {
  flows: SecurityFlow[];
  /** What each test and sanitiser clears. Empty for one whose purpose is unknown. */
  defences: Map<Node, Set<string>>;
}

/** The flows of one file under Remit's own model. All built-in rules share them. */
export const securityFlowsOf = oncePerProgram((program): SecurityFlows => {
  const defences = new Map<Node, Set<string>>();
  const remember = (defence: Node, clears: readonly string[] = []) =>
    defences.set(defence, new Set([...(defences.get(defence) ?? []), ...clears]));

  const flows = findFlows<Source, Sink>(program, {
    sourceAt: (node) => sourceAt(program, node),
    sinksAt: (node) => sinksAt(program, node),
    effectOf(node) {
      const effect = effectOf(program, node);
      if (effect?.isDefence) remember(node, effect.clears);
      for (const { clears } of effect?.ensures ?? [])
        remember(node, typeof clears === "function" ? clears([]) : clears);
      return effect;
    },
    checksIn(test) {
      const checks = checksIn(program, test);
      for (const { defence, clears, isExact } of checks) {
        if (defence && !(isExact && checks.length > 1))
          remember(defence, typeof clears === "function" ? clears([]) : clears);
      }
      return checks;
    },
  });
  return { flows, defences };
});
