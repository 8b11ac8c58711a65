import { posix } from "node:path";
import { changedFile, type ChangedFile, fileModeOf, type TreeEntry } from "../../core/change.js";
import { unique } from "../../core/collections.js";
import { LIMITS } from "../../core/limits.js";
import { count } from "../../core/prose.js";
import { type Unread, WHOLE_CHANGE } from "../../core/result.js";
import { allAnswered } from "../batches.js";
import type { GitHub } from "../client.js";
import { queryObjects } from "../objects.js";
import type { PullRequest } from "./pull-request.js";

export interface ListedFile {
  path: string;
  oldPath: string;
  /** GitHub's hunks, where comments may go. Absent for binary and large files. */
  patch: string | undefined;
}

export async function listFiles(
  github: GitHub,
  { repository, number }: PullRequest,
): Promise<ListedFile[]> {
  const entries = await github.api.paginate(github.api.rest.pulls.listFiles, {
    ...repository,
    pull_number: number,
    per_page: 100,
  });
  return entries.map(({ filename, previous_filename, status, patch }) => ({
    path: filename,
    oldPath: status === "renamed" ? (previous_filename ?? filename) : filename,
    patch,
  }));
}

/** The list has no modes and no old blob ids, so each file is looked up in its folder on both sides. */
export async function resolveFiles(
  github: GitHub,
  pull: PullRequest,
  mergeBase: string,
  listed: ListedFile[],
): Promise<{ files: ChangedFile[]; gaps: Unread[] }> {
  const folders = unique(
    listed.flatMap(({ path, oldPath }) => [
      folderName(mergeBase, oldPath),
      folderName(pull.head, path),
    ]),
  );
  const entryAt = await readFolders(github, pull, folders);

  const files = new Map<string, ChangedFile>();
  const gaps = shortfallOf(pull, listed);
  for (const { path, oldPath } of listed) {
    const [base, head] = [entryAt(mergeBase, oldPath), entryAt(pull.head, path)];
    if (base || head) files.set(path, changedFile(base, head));
    else gaps.push({ path, reason: "GitHub lists it as changed, but neither commit holds it." });
  }
  return { files: [...files.values()], gaps };
}

function shortfallOf({ changedFiles }: PullRequest, listed: ListedFile[]): Unread[] {
  const missing = changedFiles - listed.length;
  if (missing <= 0) return [];
  const advice =
    listed.length >= LIMITS.changedFiles
      ? `GitHub lists at most ${LIMITS.changedFiles}. Split the change, or run \`remit review\` on a clone.`
      : "GitHub did not list them. Run the review again.";
  return [
    {
      path: WHOLE_CHANGE,
      reason: `${missing} of ${count(changedFiles, "changed file")} went unread: ${advice}`,
    },
  ];
}

function folderName(commit: string, path: string): string {
  return `${commit}:${path.slice(0, Math.max(0, path.lastIndexOf("/")))}`;
}

interface FolderFields {
  entries?: { name: string; mode: number; type: string; oid: string }[];
}

async function readFolders(github: GitHub, { repository }: PullRequest, folders: string[]) {
  const selection = "... on Tree { entries { name mode type oid } }";
  const answers = allAnswered(
    await queryObjects<FolderFields>(github, repository, folders, selection),
  );
  const contents = new Map(
    folders.map((folder, index) => [
      folder,
      new Map(answers[index]?.entries?.map((entry) => [entry.name, entry])),
    ]),
  );
  return (commit: string, path: string): TreeEntry | null => {
    const entry = contents.get(folderName(commit, path))?.get(posix.basename(path));
    if (!entry || entry.type === "tree") return null;
    return { path, mode: fileModeOf(entry.mode.toString(8)), blob: entry.oid };
  };
}
