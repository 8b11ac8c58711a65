import { type Commit, subjectLineOf } from "../core/change.js";
import { listCommits } from "./change.js";
import type { Repository } from "./repository.js";

/** One landing on a branch: a merged pull request, a squashed one, or a commit pushed straight to it. */
export interface MergedChange {
  commit: string;
  base: string;
  head: string;
  title: string;
  branch: string | null;
  number: number | null;
}

const MERGE_SUBJECT = /^Merge pull request #(?<number>\d+) from [^/\s]+\/(?<branch>\S+)/;
const SQUASH_SUBJECT = /^(?<title>.*) \(#(?<number>\d+)\)$/;

/** Newest first. The first commit, and the edge of a shallow clone, have no base and are left out. */
export async function listMergedChanges(
  repository: Repository,
  tip: string,
  most: number,
): Promise<MergedChange[]> {
  const commits = await listCommits(repository, ["--first-parent", `--max-count=${most}`, tip]);
  return commits.reverse().flatMap(mergedChangeOf);
}

function mergedChangeOf(commit: Commit): MergedChange[] {
  const [base, head = commit.sha] = commit.parents;
  if (base === undefined) return [];

  const subject = subjectLineOf(commit);
  const merge = MERGE_SUBJECT.exec(subject)?.groups;
  const squash = SQUASH_SUBJECT.exec(subject)?.groups;
  const mergeTitle = merge && commit.message.split("\n").filter((line) => line.trim() !== "")[1];
  const number = merge?.number ?? squash?.number;
  const title = mergeTitle ?? squash?.title ?? subject;
  return [
    {
      commit: commit.sha,
      base,
      head,
      title,
      branch: merge?.branch ?? null,
      number: number ? Number(number) : null,
    },
  ];
}
