// GitHub answers a request for an archive with a redirect to another host, in whose address is a
// short-lived key. Redirects are followed here and not by `fetch`, so that the proxy is chosen for
// each host and the token stays with the API.
import { VERSION } from "../../core/version.js";
import { type GitHub, type RepositoryName, statusOf } from "../client.js";
import { fetchWithProxy } from "../proxy/fetch.js";
import { rateLimitEndOf } from "../setbacks.js";
import { SearchError } from "./error.js";

/** A renamed repository takes one more than others do. */
const MOST_REDIRECTS = 4;

const AS_STREAM = { redirect: "manual", parseSuccessResponseBody: false } as const;

interface Answer {
  status: number;
  location: string | null;
  body: ReadableStream<Uint8Array> | null;
}

/** A gzipped tar, and the signal that ends its download when the time is up. */
export interface Archive {
  body: ReadableStream<Uint8Array>;
  signal: AbortSignal;
}

/** Waiting out a rate limit does not count towards `seconds`. No error holds more of an address than its host. */
export async function downloadArchive(
  github: GitHub,
  repository: RepositoryName,
  commit: string,
  seconds: number,
): Promise<Archive> {
  const { url } = github.api.rest.repos.downloadTarballArchive.endpoint({
    ...repository,
    ref: commit,
  });
  const api = new URL(github.api.request.endpoint.DEFAULTS.baseUrl);
  let target = new URL(url);
  let signal: AbortSignal | undefined;
  const startTimer = () => (signal ??= AbortSignal.timeout(seconds * 1000));
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const isApi = target.href.startsWith(withSlash(api.href));
    const answer = await (isApi ? askApi(github, target) : askOtherHost(target, startTimer()));
    if (answer.status === 200 && answer.body) return { body: answer.body, signal: startTimer() };

    await answer.body?.cancel();
    const next = answer.location === null ? null : URL.parse(answer.location, target.href);
    const isPassing = answer.status >= 500 || answer.status === 429;
    if (!next) throw unavailable(`${target.host} answered with status ${answer.status}`, isPassing);
    if (next.protocol !== "https:" && next.protocol !== api.protocol)
      throw unavailable(`${target.host} redirected to an address without HTTPS`);
    target = next;
  }
  throw unavailable("there were too many redirects");
}

/** Through the client, which waits out rate limits and tries again after an outage. */
async function askApi(github: GitHub, target: URL): Promise<Answer> {
  try {
    const response = await github.api.request({
      method: "GET",
      url: target.href,
      request: AS_STREAM,
    });
    return {
      status: response.status,
      location: response.headers.location ?? null,
      body: response.data as Answer["body"],
    };
  } catch (error) {
    const isLimited = rateLimitEndOf(error) !== null;
    const status = statusOf(error) ?? 500;
    throw unavailable(
      isLimited ? "the rate limit is used up" : `the API answered with status ${status}`,
    );
  }
}

async function askOtherHost(target: URL, signal: AbortSignal): Promise<Answer> {
  try {
    const { status, headers, body } = await fetchWithProxy(target.href, {
      headers: { "user-agent": `remit/${VERSION}` },
      redirect: "manual",
      signal,
    });
    return { status, location: headers.get("location"), body };
  } catch {
    // Not taken as passing: behind a firewall, every review would wait in vain.
    throw unavailable(`${target.host} could not be reached`);
  }
}

function withSlash(address: string): string {
  return address.endsWith("/") ? address : `${address}/`;
}

function unavailable(reason: string, isPassing = false): SearchError {
  return new SearchError(`GitHub's archive of it could not be had, as ${reason}.`, { isPassing });
}
