import { isAtLeast, type Level } from "../core/levels.js";
import type { ReviewResult } from "../core/result.js";

export const EXIT = { passed: 0, failed: 1, couldNotRun: 2, incomplete: 3 } as const;

export type FailOn = Level | "never";

export function exitStatusOf(
  result: Pick<ReviewResult, "verdict" | "complete">,
  failOn: FailOn,
): number {
  if (failOn !== "never" && isAtLeast(result.verdict, failOn)) return EXIT.failed;
  return result.complete ? EXIT.passed : EXIT.incomplete;
}
