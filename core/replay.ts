import type { ReviewResult } from "./result.js";

export interface ReplayedChange {
  /** The commit that landed it. */
  commit: string;
  number: number | null;
  result: ReviewResult;
  /** Under the policy that is being tried, if there is one. */
  proposed: ReviewResult | null;
}

/** A change that could not be reviewed at all. */
export interface ReplayFailure {
  commit: string;
  reason: string;
}

/** Merged history, reviewed as the App would review it today. Newest first. */
export interface Replay {
  schema: 1;
  changes: ReplayedChange[];
  failures: ReplayFailure[];
}
