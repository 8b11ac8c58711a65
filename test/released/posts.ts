// What stands on a pull request, as plain data that can be put on another stand-in.
import { GitHub as Client } from "../../github/client.js";
import type { GitHub, PullRequest } from "../stand-in/index.js";

export type Posts = ReturnType<typeof postsOn>;

export function postsOn(pull: PullRequest) {
  const check = pull.repository.checkRuns(pull.headSha).at(-1);
  if (!check) throw new Error("The head has no check.");
  return {
    check: {
      name: check.name,
      head_sha: check.headSha,
      external_id: check.externalId ?? "",
      conclusion: check.conclusion as "failure",
      output: { title: check.title ?? "", summary: check.summary ?? "" },
    },
    comments: pull.comments.map(({ author, body, createdAt }) => ({
      author: author.login,
      body,
      createdAt,
    })),
    threads: pull.reviewComments.map(({ anchor: { path, line, side }, body }) => ({
      path,
      line,
      side,
      body,
    })),
  };
}

/** Remit's own posts are written as whoever holds the token: the App or the Action. */
export async function restore(github: GitHub, pull: PullRequest, posts: Posts, token: string) {
  const { rest } = new Client({ token, apiUrl: github.url, pauseMs: 1, throttleId: token }).api;
  const place = { owner: pull.repository.owner.login, repo: pull.repository.name };
  const remit = github.tokens.find(token)?.account.login ?? "";

  // A command counts only if it is newer than what it answers.
  for (const { author, body, createdAt } of posts.comments) {
    github.setClock(Date.parse(createdAt) - 1000);
    pull.comment(author === github.app.bot.login ? remit : author, body);
  }
  await rest.checks.create({ ...place, ...posts.check });
  const review = { body: pull.title, event: "COMMENT", comments: posts.threads } as const;
  await rest.pulls.createReview({ ...place, pull_number: pull.number, ...review });
  github.setClock(Date.parse(pull.createdAt) + 24 * 60 * 60_000);
}
