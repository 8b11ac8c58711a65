import { posix } from "node:path";
import { changedFile, type ChangedFile, fileModeOf, type TreeEntry } from "../../core/change.js";
import { groupBy, unique } from "../../core/collections.js";
import { LIMITS } from "../../core/limits.js";
import { count } from "../../core/prose.js";
import { type Unread, WHOLE_CHANGE } from "../../core/result.js";
import { allAnswered } from "../batches.js";
import type { GitHub } from "../client.js";
import { queryObjects } from "../objects.js";
import type { PullRequest } from "./pull-request.js";

/** What the API gives for each byte of a name that is not UTF-8. */
const REPLACEMENT = "\ufffd";

const AMBIGUOUS_NAME =
  "Its path is not valid UTF-8 or reads like one that is not, so GitHub's API cannot tell which file it means. Rename it.";

export interface ListedFile {
  path: string;
  oldPath: string;
  /** After the change, or before it for a removed file. */
  blob: string | null;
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
  return entries.map(({ filename, previous_filename, status, sha, patch }) => ({
    path: filename,
    oldPath: status === "renamed" ? (previous_filename ?? filename) : filename,
    blob: sha,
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
  const entriesAt = await readFolders(github, pull, folders);

  const files: ChangedFile[] = [];
  const gaps = shortfallOf(pull, listed);
  for (const [path, namesakes] of groupBy(listed, (file) => file.path)) {
    // A file that became a link, or the reverse, can be listed as both removed and added.
    const file = namesakes.at(-1) ?? namesakes[0];
    const sides = { bases: entriesAt(mergeBase, file.oldPath), heads: entriesAt(pull.head, path) };
    const [base = null] = sides.bases;
    const [head = null] = sides.heads;
    if (base || head) files.push(changedFile(base, head));

    if (isAmbiguous(file, { ...sides, timesListed: namesakes.length }))
      gaps.push({ path, reason: AMBIGUOUS_NAME });
    else if (!base && !head)
      gaps.push({ path, reason: "GitHub lists it as changed, but neither commit holds it." });
  }
  return { files, gaps };
}

/** Whether looking a file up by the name that the API gives might find some other file. */
function isAmbiguous(
  { path, oldPath, blob }: ListedFile,
  { bases, heads, timesListed }: { bases: TreeEntry[]; heads: TreeEntry[]; timesListed: number },
): boolean {
  if (bases.length > 1 || heads.length > 1) return true;
  const lossyPaths = [path, oldPath].filter((name) => name.includes(REPLACEMENT));
  if (lossyPaths.length === 0) return false;

  // A folder is asked for by its name, so only one with a real U+FFFD would be found.
  const isInLossyFolder = lossyPaths.some((name) => posix.dirname(name).includes(REPLACEMENT));
  return isInLossyFolder || timesListed > 1 || (heads[0] ?? bases[0])?.blob !== blob;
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
      groupBy(answers[index]?.entries ?? [], ({ name }) => name),
    ]),
  );
  return (commit: string, path: string): TreeEntry[] => {
    const entries = contents.get(folderName(commit, path))?.get(posix.basename(path)) ?? [];
    return entries
      .filter(({ type }) => type !== "tree")
      .map(({ mode, oid }) => ({ path, mode: fileModeOf(mode.toString(8)), blob: oid }));
  };
}
