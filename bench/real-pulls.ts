import { type Clones, git, type Range } from "./clones.js";
import { type Review, review } from "./command.js";
import { onAllCores, readManifest, type Setting } from "./suite.js";

interface Row {
  repo: string;
  /** A pull request's number, or else a commit's short id. */
  pr?: number;
  id?: string;
  base: string;
  head: string;
  /** The commit that has the title, where the row gives none. */
  merge?: string;
  title?: string;
  branch?: string | null;
}

export interface RealPull extends Range {
  repo: string;
  name: string;
  title: string;
  branch?: string | null;
}

export function readPulls<Labels>(
  manifest: string,
  clones: Clones,
  every = 1,
): (RealPull & Labels)[] {
  return readManifest<Row & Labels>(manifest, every).map((row) => {
    const repository = clones.borrow(row.repo);
    const name = `${row.repo}#${row.pr ?? row.id ?? ""}`;
    const title = row.title ?? titleOf(repository, row.merge ?? row.head);
    return { ...row, repository, name, title };
  });
}

export function reviewRealPull(pull: RealPull): Promise<Review> {
  return review(pull, [
    `--title=${pull.title}`,
    ...(pull.branch ? [`--branch=${pull.branch}`] : []),
  ]);
}

/** Some pull requests are in several manifests, and one review serves them all. */
const reviews = new Map<string, Promise<Review>>();

function reviewOnce(pull: RealPull): Promise<Review> {
  const key = JSON.stringify([pull.repo, pull.base, pull.head, pull.title, pull.branch]);
  const started = reviews.get(key) ?? reviewRealPull(pull);
  reviews.set(key, started);
  return started;
}

export function reviewAll<Labels>(
  manifest: string,
  { clones, every }: Setting,
): Promise<(RealPull & Labels & Review)[]> {
  return onAllCores(readPulls<Labels>(manifest, clones, every), async (pull) => ({
    ...pull,
    ...(await reviewOnce(pull)),
  }));
}

/** The files that the pull request changes. `filter` is git's `--diff-filter`. */
export function changedPaths({ repository, base, head }: Range, filter = "ADMT"): string[] {
  const options = ["-z", "--name-only", "--no-renames", `--diff-filter=${filter}`];
  return git(repository, ["diff", ...options, `${base}...${head}`])
    .split("\0")
    .slice(0, -1);
}

function titleOf(repository: string, merge: string): string {
  const [subject = "", next] = git(repository, ["log", "-1", "--format=%B", merge])
    .split("\n")
    .filter(Boolean);
  return subject.startsWith("Merge pull request") ? (next ?? subject) : subject;
}
