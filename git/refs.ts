import { RemitError } from "../core/errors.js";
import { GitError } from "./errors.js";
import { unlessDeclined } from "./process.js";
import type { Repository } from "./repository.js";

/** The remote's own choice first, then the usual names. */
const DEFAULT_BRANCHES = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk"];

export const DEEPEN =
  "Run `git fetch --unshallow`, or in a workflow check out with `fetch-depth: 0`.";

async function findCommit(repository: Repository, ref: string): Promise<string | null> {
  if (/[\r\n\0]/.test(ref)) return null;
  const found = await unlessDeclined(repository.objects.describe([`${ref}^{commit}`]));
  return found?.[0]?.id ?? null;
}

/** A branch whose commit cannot be read is damage, and no slip of the user's. */
async function refuseIfLost(repository: Repository, ref: string): Promise<void> {
  if (/^[\da-f]{40,64}$|[\r\n\0]/.test(ref)) return;
  const id = await repository
    .text(["rev-parse", "--verify", "--quiet", "--end-of-options", ref])
    .then((answer) => answer.trim(), throwIfCorrupt);
  if (!/^[\da-f]+$/.test(id)) return;
  const [content] = await repository.objects.read([id]);
  if (!content) throw new GitError(`the commit of ${ref}, ${id}, is missing or damaged`);
}

function throwIfCorrupt(error: unknown): "" {
  if (error instanceof GitError && !error.complaint.includes("is corrupt")) return "";
  throw error;
}

export async function resolveCommit(
  repository: Repository,
  ref: string,
  flag: string,
): Promise<string> {
  const commit = await findCommit(repository, ref);
  if (commit !== null) return commit;

  await refuseIfLost(repository, ref);
  const problem = `This repository has no commit, branch or tag named "${ref}" (${flag}).`;
  if (ref === "HEAD")
    throw new RemitError(
      "This repository has no commit checked out.",
      "Commit your work, or name a branch with --head.",
    );
  if (await findCommit(repository, `origin/${ref}`)) {
    throw new RemitError(problem, `The remote has it: use ${flag} origin/${ref}.`);
  }
  const branch = ref.replace(/^origin\//, "");
  const fetch = `git fetch${repository.isShallow ? " --unshallow" : ""} origin ${branch}:refs/remotes/origin/${branch}`;
  throw new RemitError(
    problem,
    `Check the spelling, or run \`${fetch}\` and use ${flag} origin/${branch}.`,
  );
}

export async function resolveDefaultBranch(
  repository: Repository,
  flag = "--base",
): Promise<string> {
  for (const ref of DEFAULT_BRANCHES) {
    const commit = await findCommit(repository, ref);
    if (commit !== null) return commit;
  }
  for (const ref of DEFAULT_BRANCHES) await refuseIfLost(repository, ref);
  throw new RemitError(
    `Cannot tell the default branch: this repository has none of ${DEFAULT_BRANCHES.join(", ")}.`,
    `Name it, as in ${flag} develop. If this is a single-branch clone, fetch that branch first.`,
  );
}

export async function findMergeBase(
  repository: Repository,
  base: string,
  head: string,
): Promise<string> {
  try {
    return (await repository.text(["merge-base", base, head])).trim();
  } catch (error) {
    // Where there is none, git fails without a word.
    if (!(error instanceof GitError) || error.complaint !== "") throw error;
  }
  throw repository.isShallow
    ? new RemitError("This clone is too shallow to show where the change left its base.", DEEPEN)
    : new RemitError(
        "The base and the head have no history in common.",
        "Check --base and --head.",
      );
}

/** The branch that a ref stands for, without its remote. Null for a commit or a tag. */
export async function branchNameOf(repository: Repository, ref: string): Promise<string | null> {
  if (/^[\da-f]{40}$/.test(ref)) return null;
  const fullName = await repository.ask([
    "rev-parse",
    "--verify",
    "--symbolic-full-name",
    "--end-of-options",
    ref,
  ]);
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(fullName ?? "")?.[1] ?? null;
}
