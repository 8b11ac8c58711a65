// Real security fixes, and when a finding counts as the flaw that one of them closed.
import type { Finding } from "../../core/finding.js";
import { interrupts } from "../../core/levels.js";
import { isOf, tally } from "./findings.js";

const CWES: Record<string, number[]> = {
  "command-injection": [77, 78, 88],
  "code-injection": [94, 95, 502, 1336],
  "path-traversal": [22, 23, 36, 59, 73],
  "prototype-pollution": [915, 1321],
  redos: [400, 730, 1333],
  "sql-injection": [89, 943],
  "ssrf-redirect": [601, 918],
  xss: [79, 80, 116],
};
const NEAR_LINES = 10;

export interface Flaw {
  repo: string;
  vulnerable: string;
  fixed: string;
  language: string;
  class: string;
  /** In place of the class's own. */
  cwes?: string[];
  /** In the vulnerable commit. */
  weaknesses: { path: string; line: number }[];
}

/** Whether a finding is of the right kind, and in a labelled file. */
export function namesFlaw(finding: Finding, flaw: Flaw): boolean {
  if (!flaw.weaknesses.some(({ path }) => path === finding.path)) return false;
  if (flaw.class.startsWith("workflow")) return isOf("workflow")(finding) && interrupts(finding);
  const accepted = flaw.cwes ?? CWES[flaw.class]?.map((number) => `CWE-${number}`) ?? [];
  return isOf("code")(finding) && accepted.includes(finding.cwe[0] ?? "");
}

export function isNearLabel({ path, line }: Finding, { weaknesses }: Flaw): boolean {
  if (!line) return false;
  return weaknesses.some(
    (label) => label.path === path && Math.abs(label.line - line) <= NEAR_LINES,
  );
}

export function describeFlaw({ repo, fixed, class: kind, weaknesses }: Flaw): string {
  const [place] = weaknesses.map(({ path, line }) => `${path}:${line}`);
  return `${repo}@${fixed.slice(0, 8)} ${kind} ${place ?? ""}`;
}

export function describeCaught(rows: (Flaw & { isCaught: boolean })[]): string {
  const isCaught = (row: { isCaught: boolean }) => row.isCaught;
  return `caught: ${tally(rows, "class", isCaught)}; ${tally(rows, "language", isCaught)}`;
}
