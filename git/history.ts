import { inBatches, unique } from "../core/collections.js";
import { HISTORY, isRecent, type PastCommit } from "../core/source.js";
import { hasStrayBytes } from "./names.js";
import type { Repository } from "./repository.js";

/** Without this, a file that has not changed for years would have git walk all of them. */
const MOST_COMMITS_WALKED = 1000;
const RECORD_START = /^([\da-f]{40,64}) ([\da-f]{40,64}) (.*)$/s;

/** Two processes, however many paths there are. Merges and first commits give no diff. */
export async function listHistory(
  repository: Repository,
  commit: string,
  paths: readonly string[],
): Promise<PastCommit[][]> {
  const recent = listRecentCommits(repository, commit);
  const options = ["--stdin", "-r", "-z", "--raw", "--no-renames", "--encoding=UTF-8"];
  // Node cannot pass a name that is not UTF-8 as an argument, so then all edits are listed.
  const wanted = paths.some(hasStrayBytes) ? [] : unique(paths);
  const listing = await repository.text(
    ["diff-tree", ...options, "--format=%H %P %s", "--", ...wanted],
    recent.then((commits) => `${commits.join("\n")}\n`),
  );

  const histories = new Map(paths.map((path): [string, PastCommit[]] => [path, []]));
  const fields = listing.split("\0").reverse();
  let current: PastCommit | undefined;
  for (let field = fields.pop(); field !== undefined; field = fields.pop()) {
    const [, sha, parent = "", subject = ""] = RECORD_START.exec(field) ?? [];
    if (sha !== undefined) current = { sha, parent, subject };
    // Any other field describes an edit, and its path follows.
    else if (current) histories.get(fields.pop() ?? "")?.push(current);
  }
  return paths.map((path) => histories.get(path)?.slice(0, HISTORY.commitsPerFile) ?? []);
}

async function listRecentCommits(repository: Repository, commit: string): Promise<string[]> {
  const limit = `--max-count=${MOST_COMMITS_WALKED}`;
  const listing = await repository.text(["rev-list", "--timestamp", limit, commit, "--"]);
  const commits = inBatches(listing.trim().split(/\s/), 2);
  const now = 1000 * Number(commits[0]?.[0]);
  return commits.flatMap(([seconds, sha = ""]) =>
    isRecent(1000 * Number(seconds), now) ? [sha] : [],
  );
}
