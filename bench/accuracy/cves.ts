// Real security fixes, each undone and then made, without their history.
import { unique } from "../../core/collections.js";
import type { Finding } from "../../core/finding.js";
import { type Clones, git, type Range, replay } from "../clones.js";
import { review } from "../command.js";
import { counted, onAllCores, readManifest, type Suite } from "../suite.js";
import { isOf } from "./findings.js";
import { describeCaught, describeFlaw, type Flaw, isNearLabel, namesFlaw } from "./flaws.js";

const MOST_KINDS = 3;

interface Targets {
  recall?: number;
  fixBlamed?: number;
}

export function cves(manifest: string, targets: Targets = {}): Suite {
  return async ({ clones, every }) => {
    const flaws = readManifest<Flaw>(manifest, every);
    const rows = await onAllCores(flaws, (flaw) => judge(flaw, clones));
    return {
      about: `${rows.length} security fixes, each undone and then made; ${describeCaught(rows)}`,
      figures: [
        { name: "recall", ...counted(rows, (row) => row.isCaught), atLeast: targets.recall },
        { name: "fixBlamed", ...counted(rows, (row) => row.isBlamed), atMost: targets.fixBlamed },
      ],
      details: [
        ...rows.filter((row) => !row.isCaught).map((row) => `${describeFlaw(row)}: missed`),
        ...rows
          .filter((row) => row.isBlamed)
          .map((row) => `${describeFlaw(row)}: the fix was flagged`),
      ],
    };
  };
}

async function judge(flaw: Flaw, clones: Clones) {
  const repository = clones.borrow(flaw.repo);
  const undoing = replay(repository, flaw.fixed, flaw.vulnerable);
  const { findings } = (await review(undoing)).report;
  const fix = await review(replay(repository, flaw.vulnerable, flaw.fixed));
  const isAimed = (finding: Finding) =>
    (finding.side === "head" && isNearLabel(finding, flaw)) || isInHunk(finding, undoing);
  return {
    ...flaw,
    isCaught: findings.some(
      (finding) =>
        namesFlaw(finding, flaw) &&
        kindsIn(finding.path, findings) <= MOST_KINDS &&
        isAimed(finding),
    ),
    isBlamed: fix.report.findings.some((finding) => namesFlaw(finding, flaw)),
  };
}

/** One guess among many kinds earns nothing. */
function kindsIn(path: string, findings: Finding[]): number {
  const inFile = findings.filter(isOf("code")).filter((finding) => finding.path === path);
  return unique(inFile.map(({ cwe }) => cwe[0])).length;
}

/** A hunk includes its three lines of context. */
function isInHunk({ path, line, side }: Finding, { repository, base, head }: Range): boolean {
  if (!line) return false;
  const diff = git(repository, ["diff", "--unified=3", base, head, "--", `:(literal)${path}`]);
  const header = side === "base" ? /^@@ -(\d+)(?:,(\d+))?/gm : /^@@ \S+ \+(\d+)(?:,(\d+))?/gm;
  return [...diff.matchAll(header)].some(
    ([, start, length = 1]) => Number(start) <= line && line < Number(start) + Number(length),
  );
}
