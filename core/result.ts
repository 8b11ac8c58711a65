import type { Finding, WaivedFinding } from "./finding.js";
import type { Verdict } from "./levels.js";
import type { PolicySummary } from "./policy/policy.js";
import type { Provenance } from "./provenance/provenance.js";
import type { ScopeSummary } from "./scope/scope.js";
import type { TaskSummary } from "./task/task.js";
import type { DecidedFinding, Ruling } from "./triage/decision.js";

/** Something that the review needed and could not get or parse. */
export interface Unread {
  path: string;
  reason: string;
}

/** Stands for a path where what went unread belongs to no one file. */
export const WHOLE_CHANGE = "(whole change)";

/** How much is reported. Policy may ask for less than "full" where no agent is detected. */
export type Depth = "full" | "blocking-only" | "skip";

export interface FileCounts {
  changed: number;
  /** Changed files whose content a rule examined. */
  read: number;
  unread: number;
  /** Judged by name alone, such as images. */
  noRulesApply: number;
}

/** The outcome of one review, as plain data. It is also the JSON report. */
export interface ReviewResult {
  schema: 1;
  /** Remit's, and so the rules'. */
  version: string;
  verdict: Verdict;
  complete: boolean;
  depth: Depth;
  unread: Unread[];
  provenance: Provenance;
  task: TaskSummary;
  scope: ScopeSummary;
  /** Open findings, worst first. */
  findings: Finding[];
  waived: WaivedFinding[];
  /** Findings that a maintainer accepted, marked wrong or brought into scope. */
  decided: DecidedFinding[];
  /** An administrator let this head pass, whatever is open or unread. */
  override: Ruling | null;
  /** Worth knowing, though nothing went unread: an expired waiver, an issue left closed. */
  notices: string[];
  /** Commit ids. The head is "worktree" where uncommitted work was reviewed. */
  change: { baseTip: string; mergeBase: string; head: string };
  files: FileCounts;
  policy: PolicySummary;
}
