import { parsePatch } from "diff";
import type { Finding } from "../../core/finding.js";
import type { ListedFile } from "../read/files.js";

export interface Anchor {
  path: string;
  line: number;
  side: "LEFT" | "RIGHT";
}

/**
 * Where a comment on a finding may go, or null. GitHub rejects a whole review for one line outside
 * its own hunks, so those decide and not Remit's diff.
 */
export function anchorOf(
  { path, line, side }: Finding,
  listed: readonly ListedFile[],
): Anchor | null {
  const file = listed.find(
    (candidate) => (side === "head" ? candidate.path : candidate.oldPath) === path,
  );
  if (line === null || !file?.patch) return null;

  const isInHunk = hunksOf(file.patch).some((hunk) => {
    const [start, length] =
      side === "head" ? [hunk.newStart, hunk.newLines] : [hunk.oldStart, hunk.oldLines];
    return line >= start && line < start + length;
  });
  return isInHunk ? { path: file.path, line, side: side === "head" ? "RIGHT" : "LEFT" } : null;
}

function hunksOf(patch: string) {
  try {
    return parsePatch(patch).flatMap(({ hunks }) => hunks);
  } catch {
    // The finding still stands in the summary and the check.
    return [];
  }
}
