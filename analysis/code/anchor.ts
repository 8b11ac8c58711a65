import type { Side } from "../../core/change.js";
import type { LineDiff } from "../../core/line-diff.js";

/** A line of the diff that a comment can be put on. */
export interface Anchor {
  path: string;
  line: number;
  side: Side;
}

/** The removed line that is closest to a line of the base, or failing that the closest added one. */
export function nearestEdit(
  { path, line }: { path: string; line: number },
  diff: LineDiff,
  headPath: string,
): Anchor | null {
  const closest = (lines: number[], target: number) =>
    lines.reduce<number | null>(
      (best, each) =>
        best === null || Math.abs(each - target) < Math.abs(best - target) ? each : best,
      null,
    );
  const removed = closest(diff.removed, line);
  if (removed !== null) return { path, line: removed, side: "base" };
  const added = closest(diff.added, diff.toAfter.get(line) ?? line);
  return added === null ? null : { path: headPath, line: added, side: "head" };
}
