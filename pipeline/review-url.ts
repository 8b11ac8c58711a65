import { describeError, RemitError } from "../core/errors.js";
import type { ReviewResult } from "../core/result.js";
import { GitHub, PUBLIC_API_URL, statusOf } from "../github/client.js";
import { type PullAddress, readHead, readPullRequest } from "../github/read/pull-request.js";
import type { Overrides } from "./overrides.js";
import { reviewPull } from "./review-pull.js";

export interface UrlReviewRequest extends Overrides {
  url: string;
  /** Needed even for a public repository: GitHub's GraphQL API serves no one without. */
  token: string | undefined;
  /** Needed for any host but github.com, so that a token never goes to a host that a link names. */
  apiUrl?: string;
}

const MOST_READINGS = 3;
const PULL_PATH = /^\/(?<owner>[\w-]+)\/(?<repo>[\w.-]+)\/pull\/(?<number>\d{1,9})(\/|$)/;

/** Reviews a pull request on GitHub, and writes nothing. */
export async function reviewPullRequestUrl(request: UrlReviewRequest): Promise<ReviewResult> {
  const { host, address } = parsePullUrl(request.url);
  const apiUrl = request.apiUrl || apiUrlOf(host);
  if (!request.token) {
    throw new RemitError(
      "Reading a pull request needs a token.",
      "Set GITHUB_TOKEN, for example to the output of `gh auth token`.",
    );
  }

  const github = new GitHub({ token: request.token, apiUrl });
  try {
    for (let reading = 0; reading < MOST_READINGS; reading++) {
      const pull = await readPullRequest(github, address);
      const { result } = await reviewPull(github, pull, { ...request, isUnattended: false });
      // A push between two requests would mix two versions of the change.
      if ((await readHead(github, address)) === pull.head) return result;
    }
  } catch (error) {
    throw explainApiError(error, apiUrl);
  }
  throw new RemitError(
    "The pull request kept changing while it was read.",
    "Try again once the pushes have stopped.",
  );
}

function parsePullUrl(url: string): { host: string; address: PullAddress } {
  const parsed = URL.parse(url.includes("://") ? url : `https://${url}`);
  const { owner, repo, number } = PULL_PATH.exec(parsed?.pathname ?? "")?.groups ?? {};
  if (!parsed || !owner || !repo) {
    throw new RemitError(
      `"${url}" is not the address of a pull request.`,
      "Give one like https://github.com/OWNER/REPO/pull/1, or for a local change use --repo, --base and --head.",
    );
  }
  return { host: parsed.host, address: { repository: { owner, repo }, number: Number(number) } };
}

function apiUrlOf(host: string): string {
  if (host === "github.com" || host === "www.github.com") return PUBLIC_API_URL;
  throw new RemitError(
    `The pull request is on ${host}, and Remit sends your token only where you say.`,
    `Name that server's API, as in --api-url https://${host}/api/v3.`,
  );
}

function explainApiError(error: unknown, apiUrl: string): unknown {
  const status = statusOf(error);
  if (
    error instanceof RemitError ||
    (status === undefined && !(error as { errors?: unknown }).errors)
  )
    return error;
  if (status === 401)
    return new RemitError(
      "GitHub refused the token.",
      "Set GITHUB_TOKEN to one that has not expired.",
    );
  return new RemitError(
    `${apiUrl} did not give the pull request: ${describeError(error)}`,
    "Check the connection and --api-url, then try again.",
  );
}
