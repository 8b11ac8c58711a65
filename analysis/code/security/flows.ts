import type { ImportedFunction } from "./known-imports.js";
import { oncePerProgram, type Program } from "../../syntax/program.js";
import { findFlows, type Flow } from "../../taint/flows.js";
import type { Node } from "../../syntax/tree.js";
import { checksIn, testsAnything } from "./checks.js";
import { summaryAt } from "./summaries.js";
import type { Sink, Source } from "./weaknesses.js";
import { helperSummary } from "./helpers.js";
import { type ImportLookup, SchemaReader } from "./schemas.js";
import { sinksAt } from "./sinks/index.js";
import { sourceAt } from "./sources.js";

export type SecurityFlow = Flow<Source, Sink>;

export interface SecurityFlows {
  flows: SecurityFlow[];
  /** What each test and sanitiser clears. Empty for one whose purpose is unknown. */
  defences: Map<Node, Set<string>>;
}

/** What has been read of the files that one file imports. */
export interface KnownImports {
  /** By call. */
  helpers: ReadonlyMap<Node | null, ImportedFunction>;
  lookUp?: ImportLookup;
}

/** The flows of one file under Remit's own model. All built-in rules share them. */
export const securityFlowsOf = oncePerProgram((program) =>
  securityFlowsWith(program, { helpers: new Map() }),
);

export function securityFlowsWith(
  program: Program,
  { helpers, lookUp }: KnownImports,
): SecurityFlows {
  const defences = new Map<Node, Set<string>>();
  const remember = (defence: Node, clears: readonly string[] = []) =>
    defences.set(defence, new Set([...(defences.get(defence) ?? []), ...clears]));

  const flows = findFlows<Source, Sink>(program, {
    sourceAt(node) {
      const source = sourceAt(program, node);
      const safeFields = source?.schemas?.flatMap((schema) =>
        new SchemaReader(program, lookUp).harmlessFieldsOf(schema),
      );
      return source && safeFields ? { ...source, safeFields } : source;
    },
    sinksAt: (node) => sinksAt(program, node),
    summaryAt(node) {
      const assumed = summaryAt(program, node, lookUp);
      const helper = helpers.get(node);
      const summary =
        helper && node.kind === "call" ? helperSummary(node, helper, assumed) : assumed;
      if (summary?.isDefence) remember(node, summary.clears);
      for (const { clears } of summary?.ensures ?? [])
        remember(node, typeof clears === "function" ? clears([]) : clears);
      return summary;
    },
    checksIn(test) {
      const checks = checksIn(program, test).filter(({ defence }) => {
        const helper = helpers.get(defence);
        return !helper || testsAnything(helper.definition);
      });
      for (const { defence, clears, isExact } of checks) {
        if (defence && !(isExact && checks.length > 1))
          remember(defence, typeof clears === "function" ? clears([]) : clears);
      }
      return checks;
    },
  });
  return { flows, defences };
}
