import {
  type Change,
  changedFile,
  type ChangedFile,
  type Commit,
  fileModeOf,
  subjectLineOf,
} from "../core/change.js";
import { inBatches, unique } from "../core/collections.js";
import { withinMessageLimits } from "../core/commit-messages.js";
import { RemitError } from "../core/errors.js";
import { configurationFirst } from "../core/file-kinds.js";
import { LIMITS } from "../core/limits.js";
import { type Unread, WHOLE_CHANGE } from "../core/result.js";
import { GitError } from "./errors.js";
import { listLinksNotFollowed } from "./links.js";
import {
  branchNameOf,
  DEEPEN,
  findMergeBase,
  resolveCommit,
  resolveDefaultBranch,
} from "./refs.js";
import type { Repository } from "./repository.js";

export interface LocalRange {
  /** The default is the repository's default branch. */
  base?: string;
  /** The default is what is checked out. */
  head?: string;
  branch?: string;
  title?: string;
}

const COMMIT_FIELDS = ["%H", "%P", "%an", "%ae", "%cn", "%ce", "%B"];
const NO_FILE_MODE = "000000";

export async function readLocalChange(repository: Repository, range: LocalRange): Promise<Change> {
  const headRef = range.head ?? "HEAD";
  // First, so that a repository with no commit is not asked for its base.
  const head = await resolveCommit(repository, headRef, "--head");
  const [baseTip, branch] = await Promise.all([
    range.base === undefined
      ? resolveDefaultBranch(repository)
      : resolveCommit(repository, range.base, "--base"),
    range.branch ?? branchNameOf(repository, headRef),
  ]);
  const [mergeBase, commits] = await Promise.all([
    findMergeBase(repository, baseTip, head),
    listCommits(repository, [`--max-count=${LIMITS.commits + 1}`, head, `^${baseTip}`]),
  ]);
  if (repository.isShallow && commits.some(({ parents }) => parents.length === 0)) {
    throw new RemitError("This clone is too shallow to hold all of the change's commits.", DEEPEN);
  }

  const files = await listChangedFiles(repository, mergeBase, head);
  const isTooMany = files.length > LIMITS.localChangedFiles;
  const read = withinMessageLimits(commits.slice(-LIMITS.commits));
  return {
    baseTip,
    mergeBase,
    head,
    files: isTooMany ? configurationFirst(files).slice(0, LIMITS.localChangedFiles) : files,
    commits: read.commits,
    branch,
    title: range.title ?? (await titleOf(repository, read.commits)),
    description: "",
    opener: null,
    pushers: [],
    gaps: [
      ...gapsOf(files, commits),
      ...read.gaps,
      ...(await listLinksNotFollowed(repository, head, files)),
    ],
  };
}

function gapsOf(files: ChangedFile[], commits: Commit[]): Unread[] {
  const reasons = [];
  const extraFiles = files.length - LIMITS.localChangedFiles;
  if (extraFiles > 0) {
    reasons.push(
      `${extraFiles} of ${files.length} changed files went unread: the limit is ${LIMITS.localChangedFiles}.`,
    );
  }
  if (commits.length > LIMITS.commits)
    reasons.push(`Only the last ${LIMITS.commits} commits were read.`);
  return reasons.map((reason) => ({
    path: WHOLE_CHANGE,
    reason: `${reason} Check --base, or split the change.`,
  }));
}

/**
 * With no pull request to give a title, the commits' subjects stand in for one. Merges and empty
 * commits, such as Copilot's "Initial plan", do not describe the work.
 */
async function titleOf(repository: Repository, commits: Commit[]): Promise<string> {
  const plain = commits.filter(({ parents }) => parents.length < 2);
  const shas = unique(plain.flatMap(({ sha, parents }) => [sha, ...parents]));
  const objects = await repository.objects.read(shas);
  // A commit's first line names its tree.
  const trees = new Map(
    shas.map((sha, index) => [sha, objects[index]?.toString().split("\n", 1)[0]]),
  );
  return plain
    .filter(({ sha, parents: [parent = ""] }) => trees.get(sha) !== trees.get(parent))
    .map(subjectLineOf)
    .filter((subject) => subject !== "")
    .join("; ");
}

/** Oldest first. */
export async function listCommits(repository: Repository, revisions: string[]): Promise<Commit[]> {
  const format = `--format=${COMMIT_FIELDS.join("%x00")}`;
  const options = [
    "-z",
    "--reverse",
    "--topo-order",
    "--no-show-signature",
    "--encoding=UTF-8",
    format,
  ];
  const fields = (await repository.text(["log", ...options, ...revisions, "--"]))
    .split("\0")
    .slice(0, -1);
  return inBatches(fields, COMMIT_FIELDS.length).map(parseCommit);
}

function parseCommit(fields: string[]): Commit {
  const [
    sha = "",
    parents = "",
    name = "",
    email = "",
    committerName = "",
    committerEmail = "",
    message = "",
  ] = fields;
  return {
    sha,
    parents: parents === "" ? [] : parents.split(" "),
    author: { name, email },
    committer: { name: committerName, email: committerEmail },
    message,
    signer: null,
  };
}

async function listChangedFiles(
  repository: Repository,
  from: string,
  to: string,
): Promise<ChangedFile[]> {
  const diff = (renames: string) =>
    repository.text([
      "diff-tree",
      "-r",
      "-z",
      "--raw",
      "--no-abbrev",
      "--ignore-submodules=none",
      renames,
      `-l${LIMITS.changedFiles}`,
      from,
      to,
    ]);
  const listing = await diff("--find-renames").catch((error: unknown) => {
    // Telling an edited rename needs content, which a partial clone may lack. An exact one does not.
    if (error instanceof GitError) return diff("--find-renames=100%");
    throw error;
  });
  return parseRawDiff(listing);
}

/** Records are `:MODE MODE ID ID STATUS`, then a path, and for a rename a second path. */
function parseRawDiff(listing: string): ChangedFile[] {
  const fields = listing.split("\0").slice(0, -1).reverse();
  const entry = (mode: string, blob: string, path: string) =>
    mode === NO_FILE_MODE ? null : { path, mode: fileModeOf(mode), blob };

  const files: ChangedFile[] = [];
  for (let record = fields.pop(); record !== undefined; record = fields.pop()) {
    const [oldMode = "", newMode = "", oldId = "", newId = "", status = ""] = record
      .slice(1)
      .split(" ");
    const oldPath = fields.pop() ?? "";
    const newPath = status.startsWith("R") ? (fields.pop() ?? "") : oldPath;
    files.push(changedFile(entry(oldMode, oldId, oldPath), entry(newMode, newId, newPath)));
  }
  return files;
}
