import type { Finding } from "../../core/finding.js";

const MOST_LISTED = 3;

export function isOf(...families: string[]): (finding: Finding) => boolean {
  return ({ rule }) => families.some((family) => rule.startsWith(`${family}/`));
}

/** A line for a row, or none if it has no findings. */
export function listed(name: string, findings: Finding[]): string[] {
  const first = findings
    .slice(0, MOST_LISTED)
    .map(({ level, rule, path }) => `${level} ${rule} ${path}`);
  return first.length === 0 ? [] : [`${name}: ${first.join("; ")}`];
}
