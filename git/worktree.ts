import { cp, mkdir, mkdtemp, rm } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { describeError, RemitError } from "../core/errors.js";
import type { Unread } from "../core/result.js";
import { GitError } from "./errors.js";
import { decodeNames } from "./names.js";
import { runGit, unlessDeclined, type Variables } from "./process.js";
import { Repository } from "./repository.js";

export interface Snapshot {
  /** The repository, with the snapshot's objects laid over its own. */
  repository: Repository;
  /** HEAD plus all that is uncommitted and not ignored. Null where there is no such work. */
  commit: string | null;
  /** Uncommitted work that git could not add to it. */
  gaps: Unread[];
}

const NESTED_REPOSITORY =
  "It is a git repository of its own with no commit, so git adds none of its files. Delete its `.git` folder to have them reviewed, or list it in `.gitignore`.";
const NOT_ADDED = "git cannot add it. Check its name, and that you may read it.";

const STAND_IN_AUTHOR = {
  GIT_AUTHOR_NAME: "Uncommitted",
  GIT_AUTHOR_EMAIL: "uncommitted@worktree.invalid",
  GIT_COMMITTER_NAME: "Uncommitted",
  GIT_COMMITTER_EMAIL: "uncommitted@worktree.invalid",
};

/**
 * Lends the working tree as a commit. Its index and objects live in a temporary folder, so the
 * repository is left exactly as it was.
 */
export async function withWorktree<Result>(
  directory: string,
  use: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const original = await Repository.open(directory);
  const scratch = await mkdtemp(join(tmpdir(), "remit-worktree-")).catch((error: unknown) => {
    throw new RemitError(
      `Cannot make a temporary folder: ${describeError(error)}.`,
      "Set TMPDIR to a folder that you may write to.",
    );
  });
  try {
    return await use(await takeSnapshot(directory, original, scratch));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** False in a bare repository. Nothing is written, not even the index. */
export async function hasUncommittedWork(
  directory: string,
  repository: Repository,
): Promise<boolean> {
  const options = [
    "--porcelain",
    "--no-renames",
    "--untracked-files=normal",
    "--ignore-submodules=dirty",
  ];
  const settings = await inertSettings(repository);
  const status = await unlessDeclined(
    runGit(["-C", directory, "--no-optional-locks", ...settings, "status", ...options]),
  );
  return status !== null && status.length > 0;
}

async function takeSnapshot(
  directory: string,
  original: Repository,
  scratch: string,
): Promise<Snapshot> {
  const locate = [
    "rev-parse",
    "--path-format=absolute",
    "--show-toplevel",
    "--git-path",
    "index",
    "--git-path",
    "objects",
  ];
  const places = await runGit(["-C", directory, ...locate]).catch(() => {
    throw new RemitError(
      "This repository has no working tree.",
      "Run Remit in a checkout, or review commits with --head.",
    );
  });
  const [root = "", index = "", objects = ""] = places.toString().split("\n");
  const variables = {
    ...STAND_IN_AUTHOR,
    GIT_INDEX_FILE: join(scratch, "index"),
    GIT_OBJECT_DIRECTORY: join(scratch, "objects"),
    // In quotes, a path may hold the separator of this list.
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
  };
  await mkdir(variables.GIT_OBJECT_DIRECTORY);
  // The index knows which files are untouched. A new repository has none yet. By its time, git
  // knows which files may have been edited within the second in which it was written.
  await cp(index, variables.GIT_INDEX_FILE, { preserveTimestamps: true, dereference: true }).catch(
    () => undefined,
  );

  const settings = await inertSettings(original);
  const gaps = await addAll(["-C", root, ...settings], variables);
  const repository = original.with(variables);
  // A partial clone lacks the files outside its sparse checkout.
  const tree = (await repository.text([...settings, "write-tree", "--missing-ok"])).trim();
  if (tree === (await repository.ask(["rev-parse", "HEAD^{tree}"])))
    return { repository, commit: null, gaps };

  const head = await repository.ask(["rev-parse", "--verify", "--quiet", "HEAD"]);
  const parents = head === null ? [] : ["-p", head];
  return {
    repository,
    commit: (await repository.text(["commit-tree", "--no-gpg-sign", ...parents, tree])).trim(),
    gaps,
  };
}

/** Adds all that git can add, also outside a sparse checkout, and names the rest. */
async function addAll(options: string[], variables: Variables): Promise<Unread[]> {
  const git = (...args: string[]) => runGit([...options, ...args], "", variables);
  try {
    await git("add", "--all", "--sparse", "--ignore-errors");
    return [];
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    const listing = await git("ls-files", "-z", "--others", "--modified", "--exclude-standard");
    const left = decodeNames(listing).split("\0").slice(0, -1);
    // After a fatal error, git has added nothing.
    if (left.length === 0 || /^fatal: /m.test(error.complaint)) throw error;
    return left.map((path) => ({
      path,
      reason: path.endsWith("/") ? NESTED_REPOSITORY : NOT_ADDED,
    }));
  }
}

/** Adding files can start hooks and filters, which may be scripts in the very change under review. */
async function inertSettings(repository: Repository): Promise<string[]> {
  const filters = await repository.ask([
    "config",
    "--name-only",
    "--get-regexp",
    String.raw`^filter\.`,
  ]);
  const switchedOff = (filters?.split("\n") ?? []).map((key) => `${key}=`);
  return [
    `core.hooksPath=${devNull}`,
    "core.fsmonitor=",
    "core.splitIndex=false",
    "core.safecrlf=false",
    ...switchedOff,
  ].flatMap((setting) => ["-c", setting]);
}
