import { copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { RemitError } from "../core/errors.js";
import { runGit } from "./process.js";
import { Repository } from "./repository.js";

export interface Snapshot {
  /** The repository, with the snapshot's objects laid over its own. */
  repository: Repository;
  /** HEAD plus all that is uncommitted and not ignored. Null where there is no such work. */
  commit: string | null;
}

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
  const scratch = await mkdtemp(join(tmpdir(), "remit-worktree-"));
  try {
    return await use(await takeSnapshot(directory, original, scratch));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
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
  // The index knows which files are untouched. A new repository has none yet.
  await copyFile(index, variables.GIT_INDEX_FILE).catch(() => undefined);

  const settings = (await inertSettings(original)).flatMap((setting) => ["-c", setting]);
  await runGit(["-C", root, ...settings, "add", "--all"], "", variables);
  const repository = original.with(variables);
  const tree = (await repository.text([...settings, "write-tree"])).trim();
  if (tree === (await repository.ask(["rev-parse", "HEAD^{tree}"])))
    return { repository, commit: null };

  const head = await repository.ask(["rev-parse", "--verify", "--quiet", "HEAD"]);
  const parents = head === null ? [] : ["-p", head];
  return {
    repository,
    commit: (await repository.text(["commit-tree", "--no-gpg-sign", ...parents, tree])).trim(),
  };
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
  ];
}
