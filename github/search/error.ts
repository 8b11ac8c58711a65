import { RemitError } from "../../core/errors.js";

/** Why a repository cannot be searched through GitHub. A clone has none of these limits. */
export class SearchError extends RemitError {
  constructor(problem: string) {
    super(problem, "Run `remit review` on a clone.");
  }
}
