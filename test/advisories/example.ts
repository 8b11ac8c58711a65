import type { Sample } from "../support/review-sample.js";

/** Ties one catalogue entry to the rule that recognises it. */
export interface AdvisoryExample {
  advisory: string;
  rule: string;
  /** The rule must flag this, and cite the advisory. */
  precondition: Sample;
  /** The rule must leave this alone. */
  lookalike: Sample;
}
