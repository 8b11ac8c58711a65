import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import Bottleneck from "bottleneck";
import { VERSION } from "../core/version.js";
import { graphqlFailures } from "./graphql-failures.js";
import { currentProxySettings, fetchWithProxy } from "./proxy/fetch.js";
import { proxyFor } from "./proxy/settings.js";

export const PUBLIC_API_URL = "https://api.github.com";

/** Enterprise Server 3.20 and older refuse any later one. */
export const API_VERSION = "2022-11-28";

const REQUEST_TIMEOUT_MS = 60_000;
const MOST_RATE_LIMIT_WAITS = 3;
const LONGEST_WAIT_SECONDS = 120;
const DEFAULT_PAUSE_MS = 1000;

/** In pauses. */
const COMMENT_GAP = 0.75;

/** Answers that another try would not change, and 429, which the throttle waits out. */
const FINAL_STATUSES = [400, 401, 403, 404, 406, 409, 410, 422, 429, 451];

/**
 * The plugin's own pace holds every GraphQL read back a second. Writes are made one after another
 * anyway, so only comments and reviews are spaced, to GitHub's 80 a minute.
 */
const PACE = {
  write: new Bottleneck.Group({}),
  notifications: new Bottleneck.Group({
    maxConcurrent: 1,
    minTime: COMMENT_GAP * DEFAULT_PAUSE_MS,
  }),
};

/** A write that failed may have happened, so it is never simply sent again. */
export const NO_RETRIES = { request: { retries: 0 } };

export interface RepositoryName {
  owner: string;
  repo: string;
}

export interface ClientOptions {
  token: string;
  apiUrl: string;
  /** Clients with the same id share one throttle: one for each installation. */
  throttleId?: string;
  /** The unit of every pause, between comments or before a new try. */
  pauseMs?: number;
  /** A rate limit that lasts longer is an error. */
  longestWaitSeconds?: number;
  /** Once it aborts, nothing more is sent. */
  signal?: AbortSignal;
}

interface GraphQLFailure {
  errors?: { type?: string }[];
  data?: unknown;
}

/** Each plugin sees what those before it throw. */
const ThrottledOctokit = Octokit.plugin(graphqlFailures, retry, throttling);

export class GitHub {
  readonly api: Octokit;
  readonly pauseMs: number;
  /** Hears of a passing failure that did not go through `api`, such as a download's. */
  onSetback?: (error: unknown) => void;

  constructor(options: ClientOptions) {
    const { token, apiUrl, throttleId = "remit", pauseMs = DEFAULT_PAUSE_MS, signal } = options;
    const { longestWaitSeconds = LONGEST_WAIT_SECONDS } = options;
    const shouldWait = (seconds: number, _request: unknown, _octokit: unknown, waits: number) =>
      waits < MOST_RATE_LIMIT_WAITS && seconds <= longestWaitSeconds;
    const silent = () => undefined;

    // A wrong setting throws here, where it is not taken for an outage and retried.
    proxyFor(apiUrl, currentProxySettings());

    this.pauseMs = pauseMs;
    PACE.notifications.key(throttleId).updateSettings({ minTime: COMMENT_GAP * pauseMs });
    this.api = new ThrottledOctokit({
      auth: token,
      baseUrl: apiUrl.replace(/\/$/, ""),
      userAgent: `remit/${VERSION}`,
      // Callers report failures. Octokit would also print each expected 404.
      log: { debug: silent, info: silent, warn: silent, error: silent },
      request: { fetch: fetchUntil(signal) },
      retry: { doNotRetry: FINAL_STATUSES, retries: 2, retryAfterBaseValue: pauseMs },
      throttle: {
        ...PACE,
        id: throttleId,
        retryAfterBaseValue: pauseMs,
        onRateLimit: shouldWait,
        onSecondaryRateLimit: shouldWait,
      },
    });
    this.api.hook.before("request", ({ headers }) => {
      signal?.throwIfAborted();
      headers["x-github-api-version"] = API_VERSION;
    });
  }

  /** With `isSplittable`, a server failure is not retried, as the caller will ask for less. */
  query<Data>(query: string, variables: object, { isSplittable = false } = {}): Promise<Data> {
    const request = isSplittable ? { retries: 0, isSplittable } : {};
    return this.api.graphql<Data>(query, { ...variables, request });
  }

  /** Like `query`, but what is missing or out of the token's reach comes back as null. */
  async queryWhatIsVisible<Data>(
    query: string,
    variables: object,
    excused = ["NOT_FOUND", "FORBIDDEN"],
  ): Promise<Data> {
    try {
      return await this.query<Data>(query, variables);
    } catch (error) {
      const { errors, data } = error as GraphQLFailure;
      if (data && errors?.every(({ type = "" }) => excused.includes(type))) return data as Data;
      throw error;
    }
  }
}

function fetchUntil(stop: AbortSignal | undefined) {
  return (url: string, options: RequestInit) => {
    stop?.throwIfAborted();
    return fetchWithProxy(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  };
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | null)?.status;
}

/** Octokit also gives status 500 to a request that got no answer. */
export function isServerFailure(error: unknown): error is Error {
  return (statusOf(error) ?? 0) >= 500;
}

/** Whether the token lacks the right. A rate limit also answers 403, but passes. */
export function isRefusal(error: unknown): boolean {
  const status = statusOf(error);
  return status === 404 || (status === 403 && !/rate limit/i.test((error as Error).message));
}

/** Octokit's types ask for a number, but it puts text into the address just the same. */
export function commentId(id: string): number {
  return id as unknown as number;
}
