import type { TreeEntry } from "./change.js";

export interface FileAddress {
  commit: string;
  path: string;
  /** Saves the source a look-up, where the caller knows it. */
  blob?: string | null;
}

export type FileRead =
  | { status: "read"; bytes: Uint8Array }
  | { status: "absent" }
  | { status: "too-large"; size: number }
  | { status: "failed"; reason: string };

export interface Tree {
  entries: TreeEntry[];
  /** False where GitHub cut the listing short. */
  isComplete: boolean;
}

/** One repository's objects. Answers come in the order of the addresses. */
export interface Source {
  /** Files over `LIMITS.fileBytes` are not fetched. */
  readFiles(addresses: readonly FileAddress[]): Promise<FileRead[]>;
  /** Blob ids, without the cost of the content. Null where there is no such file. */
  identifyFiles(addresses: readonly FileAddress[]): Promise<(string | null)[]>;
  listTree(commit: string): Promise<Tree>;
}

/** How both git and GitHub's GraphQL name the object at an address. */
export function objectNameOf({ commit, path, blob }: FileAddress): string {
  return blob ?? `${commit}:${path}`;
}
