import type { FileCounts, ReviewResult } from "../../core/result.js";
import { changedFilesIn } from "../../core/unsearched.js";

/** Results of version 1 do not say what went unchecked. */
type StoredResult = Omit<ReviewResult, "unchecked" | "files"> &
  Partial<Pick<ReviewResult, "unchecked">> & { files: Omit<FileCounts, "unchecked"> };

export function parseResult(json: string): ReviewResult {
  const { unchecked = [], ...stored } = JSON.parse(json) as StoredResult;
  return {
    ...stored,
    unchecked,
    files: { ...stored.files, unchecked: changedFilesIn(unchecked).length },
  };
}
