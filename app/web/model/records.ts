// What the pages know, as plain data.
import type { Level } from "../../../core/levels.js";
import type { ReviewResult } from "../../../core/result.js";
import type { Decision } from "../../../core/triage/decision.js";
import type { ReachableRepository } from "../../../github/sign-in.js";
import type { FindingOutcome, PullState } from "../../store/schema.js";

export interface Viewer {
  login: string;
  /** By id, since a name can pass to another repository. Every query is limited to these. */
  repositories: ReadonlyMap<number, ReachableRepository>;
  formToken: string;
}

export interface PullKey {
  repository: ReachableRepository;
  number: number;
}

export interface Pull extends PullKey {
  title: string;
  author: string | null;
  state: PullState;
  isDraft: boolean;
  openedAt: string;
  /** The newest that Remit has heard of. The result may be of an earlier one. */
  head: string;
  reviewedHead: string | null;
  /** With every recorded decision applied. In a list, it is left out where nothing was flagged. */
  result: ReviewResult | null;
  /** Who left it with its author, and at which head. */
  handBack: { by: string; head: string } | null;
  /** Oldest first. */
  decisions: Decision[];
  lives: FindingLife[];
}

export type ReviewedPull = Pull & { result: ReviewResult };

export type Outcome = FindingOutcome;

/** One finding in one pull request, from when it was first seen to how it ended. */
export interface FindingLife extends PullKey {
  digest: string;
  rule: string;
  level: Level;
  agent: string | null;
  firstSeenAt: string;
  outcome: Outcome;
  outcomeAt: string;
}

export interface RecordEntry extends PullKey {
  agent: string | null;
  decision: Decision;
}

export function isReviewed(pull: Pull): pull is ReviewedPull {
  return pull.result !== null;
}
