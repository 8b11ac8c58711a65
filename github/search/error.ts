import { RemitError } from "../../core/errors.js";

/** Why a repository cannot be searched through GitHub. A clone has none of these limits. */
export class SearchError extends RemitError {
  /** A later try may succeed. */
  readonly isPassing: boolean;

  constructor(problem: string, { isPassing = false } = {}) {
    super(problem, "Run `remit review` on a clone.");
    this.isPassing = isPassing;
  }
}
