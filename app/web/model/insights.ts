import { compareText, groupBy } from "../../../core/collections.js";
import { DAY, startOfPeriod } from "../time.js";
import { type Filters, NO_AGENT, passes } from "./filters.js";
import type { FindingLife, Outcome, RecordEntry } from "./records.js";

export const PERIODS = [7, 30, 90] as const;
export const USUAL_PERIOD = 30;

export interface LevelTally {
  block: number;
  review: number;
  warn: number;
}

export type OutcomeTally = Record<Outcome, number>;

export function filterLives(lives: FindingLife[], filters: Filters): FindingLife[] {
  return lives.filter(({ repository, agent, rule, digest }) =>
    passes(filters, {
      repository: [repository.fullName],
      agent: [agent ?? NO_AGENT],
      rule: [rule],
      finding: [digest],
    }),
  );
}

function tallyLevels(lives: FindingLife[]): LevelTally {
  const tally = { block: 0, review: 0, warn: 0 };
  for (const { level } of lives) tally[level] += 1;
  return tally;
}

export function tallyOutcomes(lives: FindingLife[]): OutcomeTally {
  const tally = { fixed: 0, accepted: 0, wrong: 0, waived: 0, open: 0 };
  for (const { outcome } of lives) tally[outcome] += 1;
  return tally;
}

/** Every day of the period, in UTC, with the findings first seen on it. */
export function byDay(lives: FindingLife[], now: Date, days: number) {
  const start = startOfPeriod(now, days).getTime();
  const groups = groupBy(lives, (life) => Math.floor((Date.parse(life.firstSeenAt) - start) / DAY));
  return Array.from({ length: days }, (_, index) => ({
    day: start + index * DAY,
    tally: tallyLevels(groups.get(index) ?? []),
  }));
}

export function byAgent(lives: FindingLife[]) {
  return largestFirst(lives, ({ agent }) => agent ?? NO_AGENT).map(([agent, own]) => ({
    agent,
    total: own.length,
    tally: tallyLevels(own),
  }));
}

export function byRule(lives: FindingLife[]) {
  return largestFirst(lives, ({ rule }) => rule).map(([rule, own]) => ({
    rule,
    total: own.length,
    tally: tallyOutcomes(own),
  }));
}

function largestFirst(lives: FindingLife[], keyOf: (life: FindingLife) => string) {
  return [...groupBy(lives, keyOf)].sort(
    ([firstKey, first], [secondKey, second]) =>
      second.length - first.length || compareText(firstKey, secondKey),
  );
}

export function filterRecord(entries: RecordEntry[], filters: Filters): RecordEntry[] {
  return entries.filter(({ repository, agent, decision }) =>
    passes(filters, {
      repository: [repository.fullName],
      agent: [agent ?? NO_AGENT],
      ...("finding" in decision && {
        rule: [decision.finding.rule],
        finding: [decision.finding.digest],
      }),
    }),
  );
}
