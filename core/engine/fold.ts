import { groupBy, unique } from "../collections.js";
import type { TraceStep } from "../finding.js";
import { higherOf } from "../levels.js";
import type { Policy } from "../policy/policy.js";
import { isWaived } from "../policy/waivers.js";
import { code } from "../prose.js";
import { levelOf } from "./findings.js";
import type { RuleFlag } from "./run-rules.js";

/**
 * Folds flags into the one that `covers` them, so that one edit asks for one decision. That one
 * takes their level, advisories and messages. A waived flag neither covers nor is covered.
 */
export function foldCovered(flags: RuleFlag[], policy: Policy, today: string): RuleFlag[] {
  const isOpen = ({ rule, flag }: RuleFlag) =>
    !isWaived({ rule: rule.id, path: flag.path }, policy.waivers, today);
  const byPath = groupBy(flags, ({ flag }) => flag.path);
  const folded = new Set<RuleFlag>();

  const merged = flags.map((item) => {
    const { covers, path, line } = item.flag;
    if (!covers || !isOpen(item)) return item;
    const covered = (byPath.get(path) ?? []).filter(
      (other) =>
        other.rule.id.startsWith(`${covers.family}/`) &&
        (covers.within === "file" || other.flag.line === line) &&
        isOpen(other),
    );
    for (const other of covered) folded.add(other);
    return covered.length > 0 ? merge(item, covered, policy) : item;
  });
  return merged.filter((item) => !folded.has(item));
}

function merge(item: RuleFlag, covered: RuleFlag[], policy: Policy): RuleFlag {
  const all = [item, ...covered];
  return {
    rule: item.rule,
    floor: covered.map((other) => levelOf(other, policy)).reduce(higherOf),
    flag: {
      ...item.flag,
      cwe: unique(all.flatMap(({ rule, flag }) => flag.cwe ?? rule.cwe ?? [])),
      advisories: unique(all.flatMap(({ rule, flag }) => flag.advisories ?? rule.advisories ?? [])),
      trace: [...(item.flag.trace ?? []), ...covered.map(stepOf)],
    },
  };
}

function stepOf({ rule, flag }: RuleFlag): TraceStep {
  const note = `${code(rule.id)}: ${flag.message} ${flag.fix ?? rule.fix}`;
  return { path: flag.path, line: flag.line ?? 1, note };
}
