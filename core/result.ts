import type { Approvals } from "./approvals.js";
import type { Brief } from "./brief/brief.js";
import type { Footprint } from "./brief/footprint.js";
import type { Finding, WaivedFinding } from "./finding.js";
import type { Verdict } from "./levels.js";
import type { PolicySummary } from "./policy/policy.js";
import type { Provenance } from "./provenance/provenance.js";
import type { RuleFamily } from "./rule.js";
import type { ScopeSummary } from "./scope/scope.js";
import type { TaskSummary } from "./task/task.js";
import type { DecidedFinding, Ruling } from "./triage/decision.js";

/** Something that the review needed and could not get or parse. */
export interface Unread {
  path: string;
  reason: string;
}

/**
 * Changed source for which an analysis does not exist, or the rest of a repository that could not
 * be searched. It does not make the review incomplete.
 */
export interface Unchecked {
  path: string;
  /** Its language or sort of file, such as "Swift". Remit's own word, never the pull request's. */
  kind: string;
  /** The families of rules that would apply to it, and did not. */
  lacks: RuleFamily[];
  reason: string;
}

/** Stands for a path where what went unread belongs to no one file. */
export const WHOLE_CHANGE = "(whole change)";

/** How much is reported. Policy may ask for less than "full" where no agent is detected. */
export type Depth = "full" | "blocking-only" | "skip";

export interface FileCounts {
  changed: number;
  /** Changed files whose content was examined by every analysis that they need. */
  read: number;
  unread: number;
  unchecked: number;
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
  unchecked: Unchecked[];
  provenance: Provenance;
  task: TaskSummary;
  scope: ScopeSummary;
  /** Null for a review that was skipped, and in results of version 1. */
  brief: Brief | null;
  /** For comparing pull requests. The App keeps it in its store, and it is in no JSON report. */
  footprint?: Footprint;
  /** Open findings, worst first. */
  findings: Finding[];
  waived: WaivedFinding[];
  /** Findings that a maintainer accepted, marked wrong or brought into scope. */
  decided: DecidedFinding[];
  /** An administrator let this head pass, whatever is open or unread. */
  override: Ruling | null;
  /** Only for an agent's change, under a policy that asks for some. */
  approvals?: Approvals;
  /** Worth knowing, though nothing went unread: an expired waiver, an issue left closed. */
  notices: string[];
  /** Commit ids. The head is "worktree" where uncommitted work was reviewed. */
  change: { baseTip: string; mergeBase: string; head: string };
  /** Set where the checkout holds uncommitted work that the review left out. */
  isWorkLeftOut?: true;
  files: FileCounts;
  policy: PolicySummary;
}
