import type { GitRepository } from "./git-repository.js";

export interface ChangedFile {
  path: string;
  previousPath?: string;
  status: "added" | "removed" | "modified" | "renamed" | "changed";
  sha: string;
  additions: number;
  deletions: number;
  /** The hunks. Empty for a binary file, a pure rename, a mode change and an empty file. */
  patch: string;
}

export interface Diff {
  files: ChangedFile[];
  text: string;
}

const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
const STATUSES: Record<string, ChangedFile["status"]> = {
  A: "added",
  D: "removed",
  R: "renamed",
  T: "changed",
};

/** Diffs between commits, each computed once. */
export class GitDiffs {
  private readonly cache = new Map<string, Diff>();

  constructor(private readonly git: GitRepository) {}

  /** With no `before`, every file counts as added. */
  between(before: string | undefined, after: string): Diff {
    const range = [before ?? EMPTY_TREE, after];
    const key = range.join("..");
    const diff = this.cache.get(key) ?? this.compute(range);
    this.cache.set(key, diff);
    return diff;
  }

  private compute(range: string[]): Diff {
    const options = ["-r", "--find-renames", "--raw", "-z", "--patch"];
    const output = this.git.run(["diff-tree", ...options, ...range]).toString();
    // Git prints the list of files, an empty field, and then the patch.
    const [list = ""] = output.split("\0\0", 1);
    const text = output.slice(list.length + "\0\0".length);
    const sections = text.split(/^(?<![^\n])diff --git /m).slice(1);
    const fields = list.split("\0").filter(Boolean);

    const files: ChangedFile[] = [];
    while (fields.length > 0) {
      const [, , shaBefore = "", shaAfter = "", letters = ""] = fields.shift()?.split(" ") ?? [];
      const status = STATUSES[letters.charAt(0)] ?? "modified";
      const previousPath = status === "renamed" ? fields.shift() : undefined;
      // Git prints a change of type as a removal followed by an addition.
      const ownSections = sections.splice(0, status === "changed" ? 2 : 1);
      const patch = ownSections.map(hunksOf).filter(Boolean).join("\n");
      const lines = patch.split("\n");
      files.push({
        path: fields.shift() ?? "",
        previousPath,
        status,
        sha: status === "removed" ? shaBefore : shaAfter,
        additions: lines.filter((line) => line.startsWith("+")).length,
        deletions: lines.filter((line) => line.startsWith("-")).length,
        patch,
      });
    }
    return { files, text };
  }
}

function hunksOf(section: string): string {
  const start = section.indexOf("\n@@ ");
  return start === -1 ? "" : section.slice(start + 1, -1);
}
