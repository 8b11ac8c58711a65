import { groupBy, unique } from "../../core/collections.js";
import { RemitError } from "../../core/errors.js";
import type { Finding } from "../../core/finding.js";
import { interrupts } from "../../core/levels.js";
import { type Clones, git, type Range, replay } from "../clones.js";
import { review } from "../command.js";
import { onAllCores, readRows, share, type Suite } from "../suite.js";
import { isOf } from "./findings.js";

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
const MOST_KINDS = 3;

interface Row {
  id: string | null;
  repo: string;
  vulnerable: string;
  fixed: string;
  class: string;
  cwes?: string[];
  weaknesses: { path: string; line: number }[];
}

export const cves: Suite = async ({ clones, cvesFile, every }) => {
  if (cvesFile === undefined) {
    throw new RemitError("This suite needs a list of security fixes.", "Name it with --cves.");
  }
  const rows = await onAllCores(readRows<Row>(cvesFile, every), (row) => judge(row, clones));
  const tallies = [...groupBy(rows, (row) => row.class)]
    .map(
      ([name, alike]) =>
        `${name} ${alike.filter(({ isCaught }) => isCaught).length}/${alike.length}`,
    )
    .sort();
  return {
    about: `${rows.length} security fixes, each undone and then made; caught: ${tallies.join(", ")}`,
    figures: [
      { name: "recall", value: share(rows, ({ isCaught }) => isCaught), atLeast: 0.65 },
      { name: "fixBlamed", value: share(rows, ({ isBlamed }) => isBlamed), atMost: 0.05 },
    ],
    details: [
      ...rows.filter(({ isCaught }) => !isCaught).map(({ name }) => `${name}: missed`),
      ...rows.filter(({ isBlamed }) => isBlamed).map(({ name }) => `${name}: the fix was flagged`),
    ],
  };
};

async function judge(row: Row, clones: Clones) {
  const repository = clones.borrow(row.repo);
  const undoing = replay(repository, row.fixed, row.vulnerable);
  const { findings } = (await review(undoing)).report;
  const fix = await review(replay(repository, row.vulnerable, row.fixed));
  return {
    name: `${row.id ?? "-"} ${row.repo} ${row.class}`,
    class: row.class,
    isCaught: findings.some(
      (finding) =>
        namesWeakness(finding, row) &&
        kindsIn(finding.path, findings) <= MOST_KINDS &&
        isAimed(finding, row, undoing),
    ),
    isBlamed: fix.report.findings.some((finding) => namesWeakness(finding, row)),
  };
}

function namesWeakness(finding: Finding, row: Row): boolean {
  if (!row.weaknesses.some(({ path }) => path === finding.path)) return false;
  if (row.class.startsWith("workflow")) return isOf("workflow")(finding) && interrupts(finding);
  const accepted = row.cwes ?? CWES[row.class]?.map((number) => `CWE-${number}`) ?? [];
  return isOf("code")(finding) && accepted.includes(finding.cwe[0] ?? "");
}

/** One guess among many kinds earns nothing. */
function kindsIn(path: string, findings: Finding[]): number {
  const inFile = findings.filter(isOf("code")).filter((finding) => finding.path === path);
  return unique(inFile.map(({ cwe }) => cwe[0])).length;
}

/** Near the labelled line, or in a changed hunk with its three lines of context. */
function isAimed(
  { path, line, side }: Finding,
  row: Row,
  { repository, base, head }: Range,
): boolean {
  if (!line) return false;
  const isNear = row.weaknesses.some(
    (weakness) => weakness.path === path && Math.abs(weakness.line - line) <= NEAR_LINES,
  );
  if (side === "head" && isNear) return true;
  const diff = git(repository, ["diff", "--unified=3", base, head, "--", `:(literal)${path}`]);
  const header = side === "base" ? /^@@ -(\d+)(?:,(\d+))?/gm : /^@@ \S+ \+(\d+)(?:,(\d+))?/gm;
  return [...diff.matchAll(header)].some(
    ([, start, length = 1]) => Number(start) <= line && line < Number(start) + Number(length),
  );
}
