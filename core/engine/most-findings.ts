import { groupBy } from "../collections.js";
import { rankOf } from "../levels.js";
import { LIMITS } from "../limits.js";
import type { Policy } from "../policy/policy.js";
import { count } from "../prose.js";
import { type Unread, WHOLE_CHANGE } from "../result.js";
import { levelOf } from "./findings.js";
import type { RuleFlag } from "./run-rules.js";

/** The worst are kept. Within a level rules and files take turns, so that one flood hides no other matter. */
export function withinFindingLimit(
  flags: RuleFlag[],
  policy: Policy,
): { flags: RuleFlag[]; gaps: Unread[] } {
  const extra = flags.length - LIMITS.findings;
  if (extra <= 0) return { flags, gaps: [] };

  const filesInTurn = inTurns(flags, ({ rule, flag }) => `${rule.id} ${flag.path}`);
  const rank = (flag: RuleFlag) => rankOf(levelOf(flag, policy));
  const kept = inTurns(filesInTurn, ({ rule }) => rule.id)
    .sort((first, second) => rank(second) - rank(first))
    .slice(0, LIMITS.findings);
  const reason = `Only the ${LIMITS.findings} worst findings are listed, which leaves out ${count(extra, "finding")}. Fix these, or split the change.`;
  return { flags: kept, gaps: [{ path: WHOLE_CHANGE, reason }] };
}

/** The first of each group, then the second of each, and so on. */
function inTurns(flags: RuleFlag[], groupOf: (flag: RuleFlag) => string): RuleFlag[] {
  return [...groupBy(flags, groupOf).values()]
    .flatMap((group) => group.map((flag, turn) => ({ flag, turn })))
    .sort((first, second) => first.turn - second.turn)
    .map(({ flag }) => flag);
}
