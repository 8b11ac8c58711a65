import { compareText, groupBy, unique } from "../../../core/collections.js";
import type { Finding } from "../../../core/finding.js";
import { interrupts } from "../../../core/levels.js";
import type { ReviewResult } from "../../../core/result.js";
import type { ScopeSource, ScopeSummary } from "../../../core/scope/scope.js";
import { type Filters, NO_AGENT, passes } from "./filters.js";
import { isReviewed, type Pull, type ReviewedPull } from "./records.js";

/** The worst first. */
export const STANDINGS = ["block", "incomplete", "review", "decided", "clean"] as const;
export type Standing = (typeof STANDINGS)[number];

export const VIEWS = ["needs-me", "waiting", "decided", "merged", "all"] as const;
export type View = (typeof VIEWS)[number];

export interface Row {
  pull: ReviewedPull;
  standing: Standing;
  /** Open findings that ask for a decision, worst first. */
  open: Finding[];
  /** Since when it has been flagged. */
  since: string;
}

export function standingOf(result: ReviewResult): Standing {
  if (result.override) return "decided";
  if (result.verdict === "block") return "block";
  if (!result.complete) return "incomplete";
  if (result.verdict === "review") return "review";
  return result.decided.length > 0 ? "decided" : "clean";
}

export function needsDecision(standing: Standing): boolean {
  return standing !== "decided" && standing !== "clean";
}

/** A push ends the wait, as there is then something new to look at. */
export function isWithAuthor({ handBack, head, state }: Pull): boolean {
  return state === "open" && handBack?.head === head;
}

export function rowOf(pull: ReviewedPull): Row {
  const open = pull.result.findings.filter(interrupts);
  const digests = new Set(open.map(({ digest }) => digest));
  const [earliest] = pull.lives
    .filter(({ digest }) => digests.has(digest))
    .map(({ firstSeenAt }) => firstSeenAt)
    .sort();
  return { pull, open, standing: standingOf(pull.result), since: earliest ?? pull.openedAt };
}

/** The worst first, and the oldest first among equals. */
export function rowsOf(pulls: Pull[]): Row[] {
  const rank = ({ standing }: Row) => STANDINGS.indexOf(standing);
  return pulls
    .filter(isReviewed)
    .map(rowOf)
    .sort((first, second) => rank(first) - rank(second) || compareText(first.since, second.since));
}

export function isInView({ pull, standing }: Row, view: View): boolean {
  const isPending = pull.state === "open" && needsDecision(standing);
  const isMergedPending = pull.state === "merged" && needsDecision(standing);
  switch (view) {
    case "needs-me":
      return isPending && pull.repository.canWrite && !isWithAuthor(pull);
    case "waiting":
      return isPending && isWithAuthor(pull);
    case "decided":
      return standing === "decided";
    case "merged":
      return isMergedPending;
    case "all":
      return isPending || standing === "decided" || isMergedPending;
  }
}

/** Who said which files belong. A policy that only forbids some says nothing of that. */
export function boundsSourceOf({ checked, declarations }: ScopeSummary): ScopeSource {
  if (!checked) return "none";
  const voices = declarations.filter(({ paths }) => paths.length > 0).map((one) => one.authority);
  return voices.includes("maintainer") ? "maintainer" : (voices[0] ?? "inferred");
}

/** The one after it in the queue's order, or else the first. */
export function nextNeedingMe(rows: Row[], current: Row | undefined): Row | undefined {
  const place = current ? rows.indexOf(current) : -1;
  const onwards = [...rows.slice(place + 1), ...rows.slice(0, Math.max(place, 0))];
  return onwards.find((row) => isInView(row, "needs-me"));
}

export function issuesOf({ result }: ReviewedPull): string[] {
  return result.task.sources.filter(({ kind }) => kind === "issue").map(({ label }) => label);
}

export function rulesOf({ pull, open }: Row): string[] {
  return unique([...open, ...pull.result.decided].map(({ rule }) => rule));
}

export function filterRows(rows: Row[], filters: Filters): Row[] {
  return rows.filter((row) =>
    passes(filters, {
      repository: [row.pull.repository.fullName],
      agent: [row.pull.result.provenance.agent ?? NO_AGENT],
      rule: rulesOf(row),
      finding: row.open.map(({ digest }) => digest),
      issue: issuesOf(row.pull),
    }),
  );
}

/** Finds flagged pull requests that share a finding, or that answer the same issue. */
export class Kinship {
  private readonly byKey: Map<string, { row: Row }[]>;

  constructor(rows: Row[]) {
    const entries = rows
      .filter((row) => isInView(row, "all"))
      .flatMap((row) => {
        const issues = issuesOf(row.pull).map((label) => issueKey(row, label));
        return [...row.open.map(({ digest }) => digest), ...issues].map((key) => ({ key, row }));
      });
    this.byKey = groupBy(entries, ({ key }) => key);
  }

  othersWithFinding(row: Row, { digest }: Finding): number {
    return this.countOthers(row, digest);
  }

  othersForIssue(row: Row, label: string): number {
    return this.countOthers(row, issueKey(row, label));
  }

  private countOthers(row: Row, key: string): number {
    return this.byKey.get(key)?.filter((entry) => entry.row !== row).length ?? 0;
  }
}

function issueKey({ pull }: Row, label: string): string {
  return `${pull.repository.id} ${label}`;
}

/** Null where the person has decided nothing here. */
export function changesSinceDecision({ decisions, lives }: Pull, login: string) {
  const last = decisions.findLast(({ by }) => by === login);
  if (!last) return null;
  const weighty = lives.filter(interrupts);
  return {
    fresh: weighty.filter((life) => life.outcome === "open" && life.firstSeenAt > last.at).length,
    fixed: weighty.filter((life) => life.outcome === "fixed" && life.outcomeAt > last.at).length,
  };
}

export function lacksResult({ state, head, reviewedHead }: Pull): boolean {
  return state === "open" && reviewedHead !== head;
}

/** No view lists it, though nobody should take it for checked. */
export function isCleanButUnchecked({ pull, standing }: Row): boolean {
  const isCurrent = pull.state === "open" && !lacksResult(pull);
  return isCurrent && standing === "clean" && pull.result.unchecked.length > 0;
}
