import { groupBy } from "../../core/collections.js";
import type { Finding } from "../../core/finding.js";
import type { Review } from "../command.js";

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

/** A line for a row whose review is incomplete, or none. */
export function listedUnread({ name, report }: Review & { name: string }): string[] {
  return report.unread.slice(0, 1).map(({ path, reason }) => `${name}: unread ${path}: ${reason}`);
}

/** How many rows pass a test for each value of a label, as in "go 5/6, python 7/8". */
export function tally<Label extends string, Row extends Record<Label, string>>(
  rows: Row[],
  label: Label,
  test: (row: Row) => boolean,
): string {
  return [...groupBy(rows, (row): string => row[label])]
    .map(([value, alike]) => `${value} ${alike.filter(test).length}/${alike.length}`)
    .sort()
    .join(", ");
}
