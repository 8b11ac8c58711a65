// Pull requests as they stood just before a later commit corrected them. Would Remit have said it first?
import type { Finding } from "../../core/finding.js";
import { interrupts } from "../../core/levels.js";
import { git } from "../clones.js";
import type { Review } from "../command.js";
import { type RealPull, reviewAll } from "../real-pulls.js";
import { counted, mean, readManifest, share, type Suite } from "../suite.js";
import { isOf, tally } from "./findings.js";

const NEAR_LINES = 15;
const TUNED_ON = ["pulls", "pulls-languages", "scope", "taken-back", "corrections"];

/** The families that can speak to each kind of correction. Any other kind is a file that did not belong. */
const FAMILIES: Record<string, string[]> = {
  "dead-code": ["hygiene"],
  "duplicate-code": ["hygiene"],
  "debug-left": ["hygiene"],
  "broken-reference": ["integrity"],
  unfinished: ["integrity"],
  "swallowed-error": ["integrity"],
  "test-weakened": ["integrity"],
  "hollow-test": ["integrity"],
  "generated-edit": ["integrity"],
  "test-deleted-or-weakened": ["integrity", "scope"],
  migration: ["infra"],
  "access-control": ["code", "infra"],
  injection: ["code", "secret"],
  workflow: ["workflow"],
};

interface Labels {
  kind: string;
  paths: string[];
  /** In the first path. */
  line?: number;
}

interface Targets {
  anticipated?: number;
  raised?: number;
  othersFlagged?: number;
}

type Row = RealPull & Labels & Review;

export function corrections(manifest: string, targets: Targets = {}): Suite {
  return async (setting) => {
    const rows = await reviewAll<Labels>(manifest, setting);
    const isCaught = (row: Row) => hitsOf(row).length > 0;
    const isRaised = (row: Row) => hitsOf(row).some(interrupts);
    const tunedOn = repositoriesTunedOn();
    const elsewhere = rows.filter(({ repo }) => !tunedOn.has(repo));
    return {
      about: `${rows.length} pull requests before a correction; caught: ${tally(rows, "kind", isCaught)}`,
      figures: [
        { name: "anticipated", ...counted(rows, isCaught), atLeast: targets.anticipated },
        ...(elsewhere.length > 0
          ? [{ name: "anticipatedInOtherRepositories", ...counted(elsewhere, isCaught) }]
          : []),
        { name: "raised", ...counted(rows, isRaised), atLeast: targets.raised },
        {
          name: "othersFlagged",
          value: mean(rows.map(othersFlagged)),
          atMost: targets.othersFlagged,
        },
      ],
      details: rows
        .filter((row) => !isCaught(row))
        .map(({ name, kind, paths }) => `${name}: missed ${kind} ${paths[0] ?? ""}`),
    };
  };
}

function repositoriesTunedOn(): Set<string> {
  const rows = TUNED_ON.flatMap((manifest) => readManifest<{ repo: string }>(manifest));
  return new Set(rows.map(({ repo }) => repo));
}

function fittingFindings({ report, kind }: Row): Finding[] {
  return report.findings.filter(isOf(...(FAMILIES[kind] ?? ["scope"])));
}

function hitsOf(row: Row): Finding[] {
  const isNear = ({ path, line, side }: Finding) =>
    !row.line ||
    !line ||
    side === "base" ||
    path !== row.paths[0] ||
    Math.abs(line - row.line) <= NEAR_LINES;
  return fittingFindings(row).filter((one) => row.paths.includes(one.path) && isNear(one));
}

/** The share of the other changed files that the same families flag. A renamed file counts once. */
function othersFlagged(row: Row): number {
  const flagged = new Set(fittingFindings(row).map(({ path }) => path));
  const others = git(row.repository, ["diff", "-z", "--name-only", row.base, row.head])
    .split("\0")
    .filter((path) => path && !row.paths.includes(path));
  return others.length === 0 ? 0 : share(others, (path) => flagged.has(path));
}
