/** From mildest to worst. */
export const LEVELS = ["warn", "review", "block"] as const;

export type Level = (typeof LEVELS)[number];
export type Verdict = Level | "allow";

export function rankOf(verdict: Verdict): number {
  return verdict === "allow" ? 0 : LEVELS.indexOf(verdict) + 1;
}

export function isAtLeast(verdict: Verdict, floor: Verdict): boolean {
  return rankOf(verdict) >= rankOf(floor);
}

export function lowerOf(first: Level, second: Level): Level {
  return isAtLeast(first, second) ? second : first;
}

export function higherOf(first: Level, second: Level): Level {
  return isAtLeast(first, second) ? first : second;
}

export function verdictOf(findings: readonly { level: Level }[]): Verdict {
  return LEVELS.findLast((level) => findings.some((found) => found.level === level)) ?? "allow";
}

/** Whether a finding asks for a maintainer's time, rather than only a glance. */
export function interrupts(finding: { level: Level }): boolean {
  return isAtLeast(finding.level, "review");
}
