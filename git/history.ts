import { unique } from "../core/collections.js";
import { HISTORY, type PastCommit } from "../core/source.js";
import type { Repository } from "./repository.js";

/** Without this, a busy repository would have git compare many thousands. */
const MOST_COMMITS_WALKED = 1000;
const SECONDS_A_DAY = 86_400;
const RECORD_START = /^([\da-f]{40,64}) ([\da-f]{40,64})?.*?\t(.*)$/s;

/** Every commit counts towards the limit, whether or not it touches a path. */
const WALK = ["--full-history", "--sparse", `--max-count=${MOST_COMMITS_WALKED}`];
/** Whatever the user's own settings ask of `git log`. */
const PLAIN = ["--no-follow", "--no-renames", "--no-show-signature", "--encoding=UTF-8"];

/** One process, however many paths there are. Merges and first commits give no diff. */
export async function listHistory(
  repository: Repository,
  commit: string,
  paths: readonly string[],
): Promise<PastCommit[][]> {
  const oldest = Math.max(0, (await timeOf(repository, commit)) - HISTORY.days * SECONDS_A_DAY);
  const listing = await repository.text([
    ...["-c", "log.showRoot=false", "log", ...WALK, `--max-age=${oldest}`],
    ...[...PLAIN, "-z", "--raw", "--format=%H %P%x09%s"],
    ...[commit, "--", ...unique(paths)],
  ]);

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

/** When it was committed, in seconds. */
async function timeOf(repository: Repository, commit: string): Promise<number> {
  const [object] = await repository.objects.read([commit]);
  return Number(/^committer .* (\d+) \S+$/m.exec(object?.toString() ?? "")?.[1] ?? 0);
}
