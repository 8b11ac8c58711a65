import { unique } from "../../core/collections.js";
import { HISTORY } from "../../core/source.js";
import { type Listing, listing } from "./answers.js";
import type { ProjectFiles } from "./files.js";

export interface CoChange {
  path: string;
  /** How many of the recent commits to the file that was asked about changed this one too. */
  together: number;
  outOf: number;
}

/** History is listed by file, so only `candidates` can be found. The most frequent come first. */
export async function changedWith(
  { reader }: ProjectFiles,
  path: string,
  candidates: readonly string[],
): Promise<Listing<CoChange>> {
  const paths = unique([path, ...candidates]);
  const [own = [], ...histories] = await reader.listHistory(paths.slice(0, HISTORY.files));
  const commits = new Set(own.map(({ sha }) => sha));
  const found = paths.slice(1).flatMap((other, index) => {
    const together = histories[index]?.filter(({ sha }) => commits.has(sha)).length ?? 0;
    return together > 0 ? { path: other, together, outOf: commits.size } : [];
  });
  found.sort((first, second) => second.together - first.together);
  if (commits.size === 0) return listing(found, "The file has no recent history.");
  return listing(found, paths.length > HISTORY.files ? "Too many files were asked about." : null);
}
