import type { Unread } from "./result.js";

/** "base" is the merge base: the files as they were before the change. */
export type Side = "base" | "head";

export type FileMode = "file" | "executable" | "symlink" | "submodule";

export interface TreeEntry {
  path: string;
  mode: FileMode;
  /** The git object id: a blob's, or for a submodule a commit's. Null if the source has none. */
  blob: string | null;
}

export interface ChangedFile {
  /** The name after the change, or the last name of a deleted file. */
  path: string;
  status: "added" | "modified" | "renamed" | "deleted";
  base: TreeEntry | null;
  head: TreeEntry | null;
}

/** A name and address as git records them. Anyone can write any. */
export interface GitIdentity {
  name: string;
  email: string;
}

/** An account that GitHub attests. A bot's login has no `[bot]` suffix here. */
export interface Account {
  login: string;
  id: number | null;
  isBot: boolean;
}

export interface Commit {
  sha: string;
  parents: string[];
  author: GitIdentity;
  committer: GitIdentity;
  message: string;
  /** Whose key signed it, where GitHub found the signature valid. */
  signer: Account | null;
}

export interface Change {
  /** The tip of the base branch, where policy comes from. */
  baseTip: string;
  mergeBase: string;
  head: string;
  files: ChangedFile[];
  /** Only the change's own commits, oldest first. */
  commits: Commit[];
  branch: string | null;
  title: string;
  description: string;
  opener: Account | null;
  pushers: Account[];
  /** What the source could not list, such as files past GitHub's cap. */
  gaps: Unread[];
}

const GIT_MODES: Record<string, FileMode> = {
  "100755": "executable",
  "120000": "symlink",
  "160000": "submodule",
};

export function fileModeOf(gitMode: string): FileMode {
  return GIT_MODES[gitMode] ?? "file";
}

export function changedFile(base: TreeEntry | null, head: TreeEntry | null): ChangedFile {
  if (base && head) {
    return {
      path: head.path,
      status: base.path === head.path ? "modified" : "renamed",
      base,
      head,
    };
  }
  if (head) return { path: head.path, status: "added", base, head };
  if (base) return { path: base.path, status: "deleted", base, head };
  throw new Error("A changed file needs a base or a head.");
}

/** A change with nothing in it, for callers that know only part of one. */
export function emptyChange(base: string, head: string): Change {
  return {
    baseTip: base,
    mergeBase: base,
    head,
    files: [],
    commits: [],
    branch: null,
    title: "",
    description: "",
    opener: null,
    pushers: [],
    gaps: [],
  };
}

/** Both names of a rename, and the one name of anything else. */
export function namesOf(file: ChangedFile): string[] {
  return file.base && file.base.path !== file.path ? [file.path, file.base.path] : [file.path];
}

export function commitOf(change: Change, side: Side): string {
  return side === "head" ? change.head : change.mergeBase;
}

export function subjectLineOf(commit: Pick<Commit, "message">): string {
  return commit.message.split("\n", 1)[0]?.trim() ?? "";
}
