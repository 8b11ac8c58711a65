import { RemitError } from "../core/errors.js";
import type { ReviewResult } from "../core/result.js";
import { exitStatusOf, type FailOn } from "../pipeline/exit-status.js";
import { readLookupSettings } from "../pipeline/lookups/settings.js";
import type { Overrides } from "../pipeline/overrides.js";
import { type LocalReviewRequest, reviewLocal } from "../pipeline/review-local.js";
import { readModelSettings } from "../pipeline/second-opinion/settings.js";
import { renderJson } from "../report/json.js";
import { renderTerminal } from "../report/terminal.js";
import { paletteFor } from "./output.js";
import { ProgressLine } from "./progress.js";
import { readNamedFile } from "./read-file.js";

const RENDERERS = {
  text: (result: ReviewResult) => renderTerminal(result, paletteFor(process.stdout)),
  json: renderJson,
  sarif: async (result: ReviewResult) => (await import("../report/sarif.js")).renderSarif(result),
  markdown: async (result: ReviewResult) =>
    (await import("../report/markdown/report.js")).renderMarkdown(result),
};

const LOCAL_FLAGS = ["repo", "base", "head", "branch", "title", "worktree"] as const;

export interface ReviewFlags extends Pick<LocalReviewRequest, (typeof LOCAL_FLAGS)[number]> {
  task?: string;
  scope?: string[];
  policy?: string;
  apiUrl?: string;
  lookups?: boolean;
  format: keyof typeof RENDERERS;
  failOn: FailOn;
}

/** Prints the report and gives the exit status. */
export async function runReviewCommand(
  url: string | undefined,
  flags: ReviewFlags,
): Promise<number> {
  const progress = new ProgressLine(process.stderr);
  const overrides: Overrides = {
    onProgress: progress.update,
    scope: flags.scope,
    model: readModelSettings(process.env),
    lookups: readLookupSettings(process.env, flags.lookups),
    task: await readNamedFile(flags.task, "--task"),
    policy: await readNamedFile(flags.policy, "--policy"),
  };
  const { repo, base, head, branch, title, worktree } = flags;
  const local = { repo, base, head, branch, title, worktree };
  const result = await progress.during(() =>
    url === undefined ? reviewLocal({ ...local, ...overrides }) : reviewUrl(url, flags, overrides),
  );
  process.stdout.write(await RENDERERS[flags.format](result));
  return exitStatusOf(result, flags.failOn);
}

async function reviewUrl(
  url: string,
  flags: ReviewFlags,
  overrides: Overrides,
): Promise<ReviewResult> {
  const misplaced = LOCAL_FLAGS.find((flag) => flags[flag] !== undefined);
  if (misplaced) {
    throw new RemitError(
      `--${misplaced} is for a local repository, not a pull request URL.`,
      "Leave one of them out.",
    );
  }
  const { GITHUB_TOKEN, GH_TOKEN, GITHUB_API_URL } = process.env;
  const { reviewPullRequestUrl } = await import("../pipeline/review-url.js");
  return reviewPullRequestUrl({
    ...overrides,
    url,
    token: GITHUB_TOKEN || GH_TOKEN,
    apiUrl: flags.apiUrl ?? GITHUB_API_URL,
  });
}
