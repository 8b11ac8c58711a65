// What a search of the whole repository finds. Every `Source` uses these tests, so that git and
// GitHub give the same answers.
import type { TreeEntry } from "./change.js";
import { LIMITS } from "./limits.js";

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
