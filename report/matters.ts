import { groupBy } from "../core/collections.js";
import type { Finding } from "../core/finding.js";

/** Findings that a maintainer takes in at once: a rule's repeats in one file, or a rule's own group. */
export interface Matter {
  key: string;
  findings: [Finding, ...Finding[]];
}

export function matterKeyOf(finding: Finding): string {
  return `${finding.rule} ${finding.group?.key ?? finding.path}`;
}

export function mattersOf(findings: readonly Finding[]): Matter[] {
  return [...groupBy(findings, matterKeyOf)].map(([key, members]) => ({ key, findings: members }));
}
