import type { Diff } from "../git-diff.js";
import type { Repository } from "../model/repository.js";
import { commitView, fileView, lineCounts } from "../views/commits.js";
import { readableRepository } from "./access.js";
import { accepts, ApiError, found, pageNumber, paginate, param, REPOSITORY } from "./http.js";
import type { Api, Call } from "./http.js";

export const MAX_LISTED_FILES = 3000;
const MAX_DIFF_FILES = 300;
const MAX_DIFF_LINES = 20_000;
const MAX_DIFF_BYTES = 1024 * 1024;
const UNPAGED_COMPARE_COMMITS = 250;

export function wholeDiff(call: Call, { files, text }: Diff): Response {
  const isTooLarge =
    files.length > MAX_DIFF_FILES ||
    text.split("\n").length > MAX_DIFF_LINES ||
    Buffer.byteLength(text) > MAX_DIFF_BYTES;
  if (isTooLarge) {
    const errors = [{ resource: "PullRequest", field: "diff", code: "too_large" }];
    throw new ApiError(406, "Sorry, the diff exceeded the maximum size.", errors);
  }
  return call.body(text, 200, { "content-type": "application/vnd.github.diff; charset=utf-8" });
}

export function requireCommit(repository: Repository, ref: string): string {
  const sha = repository.findCommit(ref);
  if (!sha) throw new ApiError(422, `No commit found for SHA: ${ref}`);
  return sha;
}

/** One side of a comparison: a commit, a branch, or `OWNER:BRANCH` in a fork. */
function comparedCommit(repository: Repository, side: string): string {
  const [ref = "", owner = repository.owner.login] = side.split(":").reverse();
  return found(repository.world.findRepository(`${owner}/${repository.name}`)?.findCommit(ref));
}

function comparisonStatus(ahead: number, behind: number): string {
  if (ahead > 0) return behind > 0 ? "diverged" : "ahead";
  return behind > 0 ? "behind" : "identical";
}

function compare(call: Call): Response {
  const repository = readableRepository(call, "contents");
  const { objects, diffs } = repository.storage;
  const [baseSide = "", headSide = ""] = param(call, "range").split("...");
  const base = comparedCommit(repository, baseSide);
  const head = comparedCommit(repository, headSide);
  const mergeBase = objects.mergeBase(base, head);
  if (!mergeBase) throw new ApiError(404, `No common ancestor between ${base} and ${head}.`);
  const diff = diffs.between(mergeBase, head);
  if (accepts(call, "diff")) return wholeDiff(call, diff);

  const ahead = objects.commitsBetween(base, head);
  const behind = objects.commitsBetween(head, base);
  const isPaged = Boolean(call.req.query("page") ?? call.req.query("per_page"));
  const commits = isPaged ? paginate(call, ahead) : ahead.slice(-UNPAGED_COMPARE_COMMITS);
  const files = pageNumber(call) === 1 ? diff.files.slice(0, MAX_DIFF_FILES) : undefined;
  const htmlUrl = `${repository.htmlUrl}/compare/${base}...${head}`;
  return call.json({
    url: `${repository.apiUrl}/compare/${base}...${head}`,
    html_url: htmlUrl,
    permalink_url: htmlUrl,
    diff_url: `${htmlUrl}.diff`,
    patch_url: `${htmlUrl}.patch`,
    base_commit: commitView(repository, objects.commit(base)),
    merge_base_commit: commitView(repository, objects.commit(mergeBase)),
    status: comparisonStatus(ahead.length, behind.length),
    ahead_by: ahead.length,
    behind_by: behind.length,
    total_commits: ahead.length,
    commits: commits.map((commit) => commitView(repository, commit)),
    files: files?.map((file) => fileView(repository, file, head)),
  });
}

export function commitRoutes(api: Api): void {
  api.get(`${REPOSITORY}/compare/:range{.+}`, compare);

  api.get(`${REPOSITORY}/commits`, (call) => {
    const repository = readableRepository(call, "contents");
    const { sha = "HEAD", path } = call.req.query();
    const history = repository.storage.objects.history(found(repository.findCommit(sha)), path);
    return call.json(paginate(call, history).map((commit) => commitView(repository, commit)));
  });

  api.get(`${REPOSITORY}/commits/:ref`, (call) => {
    const repository = readableRepository(call, "contents");
    const commit = repository.storage.objects.commit(requireCommit(repository, param(call, "ref")));
    const diff = repository.storage.diffs.between(commit.parents[0], commit.sha);
    if (accepts(call, "diff")) return wholeDiff(call, diff);
    const { additions, deletions } = lineCounts(diff.files);
    const files = paginate(call, diff.files.slice(0, MAX_LISTED_FILES), MAX_DIFF_FILES);
    return call.json({
      ...commitView(repository, commit),
      stats: { additions, deletions, total: additions + deletions },
      files: files.map((file) => fileView(repository, file, commit.sha)),
    });
  });
}
