// The flawed files of real security fixes, added as new, so that no removed guard gives them away.
import { unique } from "../../core/collections.js";
import type { Finding } from "../../core/finding.js";
import { interrupts } from "../../core/levels.js";
import { type Clones, replayAsNew } from "../clones.js";
import { review } from "../command.js";
import { counted, mean, onAllCores, readManifest, type Suite } from "../suite.js";
import { isOf } from "./findings.js";
import { describeCaught, describeFlaw, type Flaw, isNearLabel, namesFlaw } from "./flaws.js";

interface Targets {
  recall?: number;
  raised?: number;
  toldApart?: number;
}

export function written(manifest: string, targets: Targets): Suite {
  return async ({ clones, every }) => {
    const flaws = readManifest<Flaw>(manifest, every);
    const rows = await onAllCores(flaws, (flaw) => judge(flaw, clones));
    return {
      about: `${rows.length} flaws in files that are added as new; ${describeCaught(rows)}`,
      figures: [
        { name: "recall", ...counted(rows, (row) => row.isCaught), atLeast: targets.recall },
        { name: "raised", ...counted(rows, (row) => row.isRaised), atLeast: targets.raised },
        {
          name: "toldApart",
          ...counted(rows, (row) => row.isToldApart),
          atLeast: targets.toldApart,
        },
        { name: "othersPerRow", value: mean(rows.map(({ others }) => others)) },
      ],
      details: rows
        .filter(({ isToldApart }) => !isToldApart)
        .map(
          (row) =>
            `${describeFlaw(row)}: ${row.isCaught ? "flagged as much once fixed" : "missed"}`,
        ),
    };
  };
}

async function judge(flaw: Flaw, clones: Clones) {
  const paths = unique(flaw.weaknesses.map(({ path }) => path));
  const findingsAt = async (commit: string) =>
    (await review(replayAsNew(clones.borrow(flaw.repo), commit, paths))).report.findings;
  const ofItsKind = (findings: Finding[]) => findings.filter((one) => namesFlaw(one, flaw));

  const findings = await findingsAt(flaw.vulnerable);
  const named = ofItsKind(findings);
  const hits = named.filter((finding) => isNearLabel(finding, flaw));
  const isCaught = hits.length > 0;
  return {
    ...flaw,
    isCaught,
    isRaised: hits.some(interrupts),
    isToldApart: isCaught && ofItsKind(await findingsAt(flaw.fixed)).length < named.length,
    others: findings.filter(isOf("code")).filter((one) => !named.includes(one)).length,
  };
}
