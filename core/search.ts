// What a search of the whole repository finds. Every `Source` uses these tests, so that git and
// GitHub give the same answers.
import type { TreeEntry } from "./change.js";
import { LIMITS } from "./limits.js";

export interface SearchRequest {
  commit: string;
  /** The commit that the change starts from. A source that reads in bulk reads this one. */
  base: string;
  words: readonly string[];
}

export interface SearchResult {
  /** For each word, the paths of the files that hold it. Null where nothing was searched. */
  paths: string[][] | null;
  /** Why some files, or all, were not searched. */
  problem: string | null;
}

export interface TextFile {
  path: string;
  bytes: Buffer;
}

/** A link's target is searched under its own name, and a submodule is another repository. */
export function isRegularFile({ mode }: TreeEntry): boolean {
  return mode === "file" || mode === "executable";
}

/** The content alone decides. Attributes do not, since a change can set them. */
export function isSearchable(bytes: Buffer): boolean {
  return bytes.length <= LIMITS.search.fileBytes && !bytes.includes(0);
}

export function pathsHolding(word: string, files: readonly TextFile[]): string[] {
  const wanted = Buffer.from(word);
  return files.filter(({ bytes }) => bytes.includes(wanted)).map(({ path }) => path);
}
