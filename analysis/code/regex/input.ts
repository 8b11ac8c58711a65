import { groupBy } from "../../../core/collections.js";
import { oncePerProgram, type Program } from "../../syntax/program.js";
import { valueOf } from "../../syntax/resolve.js";
import { securityFlowsOf } from "../security/flows.js";
import { SOURCE_KINDS, type Trust, TRUSTS } from "../security/weaknesses.js";
import { expressionRunBy } from "../security/sinks/index.js";
import { isCleared } from "../../taint/value.js";
import type { Node } from "../../syntax/tree.js";

const usesByExpression = oncePerProgram((program) =>
  groupBy(program.all("call"), (call): Node | undefined => {
    const expression = expressionRunBy(program, call);
    const value = expression && valueOf(program, expression);
    // A pattern that is passed as text is compiled by the call itself.
    return value && value.kind !== "call" && value.kind !== "regex" ? call : value;
  }),
);

const matchesByCall = oncePerProgram((program) =>
  groupBy(
    securityFlowsOf(program).flows.filter(({ sink }) => sink.weakness === "match"),
    ({ at }) => at,
  ),
);

/** The most hostile text of unlimited length that an expression is run on. "unknown" if the file never runs it. */
export function inputOf(program: Program, expression: Node): Trust | "unknown" | "none" {
  const uses = usesByExpression(program).get(expression);
  if (!uses) return "unknown";
  const trusts = uses
    .flatMap((use) => matchesByCall(program).get(use) ?? [])
    .filter(({ taint }) => !isCleared(taint, "match"))
    .map(({ source }): Trust => SOURCE_KINDS[source.kind].trust);
  return TRUSTS.findLast((trust) => trusts.includes(trust)) ?? "none";
}
