// The entry point of a worker thread. It is handed plain data, and has no access to the store.
import { resourceLimits } from "node:worker_threads";
import { describeError } from "../core/errors.js";
import type { Kept } from "../core/file-store.js";
import { LIMITS } from "../core/limits.js";
import { type ClientOptions, GitHub, statusOf } from "../github/client.js";
import { useProxySettings } from "../github/proxy/fetch.js";
import type { ProxySettings } from "../github/proxy/settings.js";
import type { PullRequest } from "../github/read/pull-request.js";
import { rateLimitEndOf, watchSetbacks } from "../github/setbacks.js";
import type { LookupSettings } from "../pipeline/lookups/settings.js";
import { type Memory, type PullReview, reviewPull } from "../pipeline/review-pull.js";
import type { ModelSettings } from "../pipeline/second-opinion/settings.js";
import { type Owner, ReviewShelves } from "./review-shelves.js";

export interface ReviewTask {
  client: ClientOptions;
  pull: PullRequest;
  memory: Memory;
  model?: ModelSettings;
  lookups?: LookupSettings;
  /** A thread has no environment to read them from. */
  proxy?: ProxySettings;
  /** Without one, the review gets nothing from earlier ones, and leaves nothing. */
  owner?: Owner;
}

/** An error loses its own fields on the way between threads. */
export interface Fault {
  message: string;
  stack: string | undefined;
  status: number | undefined;
  rateLimitEnd: number | null;
}

/** With both, the review finished although GitHub failed a read that may yet succeed. */
export type ReviewAnswer =
  { review: PullReview; fault: Fault | null } | { review: null; fault: Fault };

const shelves = new ReviewShelves(LIMITS.betweenReviews, resourceLimits.maxOldGenerationSizeMb);

export default async function answer({
  client,
  pull,
  memory,
  model,
  lookups,
  proxy,
  owner,
}: ReviewTask): Promise<ReviewAnswer> {
  if (proxy) useProxySettings(proxy);
  const github = new GitHub(client);
  const setbacks = watchSetbacks(github);
  const options = { isUnattended: true, takesFootprint: true, memory, model, lookups };
  const reviewWith = (kept?: Kept) => reviewPull(github, pull, { ...options, kept });
  try {
    const review = await (owner ? shelves.lendTo(owner, pull.number, reviewWith) : reviewWith());
    const faults = setbacks.map(faultOf);
    const fault = faults.find(({ rateLimitEnd }) => rateLimitEnd !== null) ?? faults.at(-1) ?? null;
    return { review, fault };
  } catch (error) {
    return { review: null, fault: faultOf(error) };
  }
}

function faultOf(error: unknown): Fault {
  return {
    message: describeError(error),
    stack: error instanceof Error ? error.stack : undefined,
    status: statusOf(error),
    rateLimitEnd: rateLimitEndOf(error),
  };
}
