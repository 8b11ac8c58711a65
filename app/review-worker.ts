// The entry point of a worker thread. It is handed plain data, and has no access to the store.
import { describeError } from "../core/errors.js";
import { type ClientOptions, GitHub, statusOf } from "../github/client.js";
import { useProxySettings } from "../github/proxy/fetch.js";
import type { ProxySettings } from "../github/proxy/settings.js";
import type { PullRequest } from "../github/read/pull-request.js";
import { rateLimitEndOf, watchSetbacks } from "../github/setbacks.js";
import type { LookupSettings } from "../pipeline/lookups/settings.js";
import { type Memory, type PullReview, reviewPull } from "../pipeline/review-pull.js";
import type { ModelSettings } from "../pipeline/second-opinion/settings.js";
import { ReviewFacts, type StoredFacts } from "./review-facts.js";

export interface ReviewTask {
  client: ClientOptions;
  pull: PullRequest;
  memory: Memory;
  model?: ModelSettings;
  lookups?: LookupSettings;
  /** A thread has no environment to read them from. */
  proxy?: ProxySettings;
  facts?: StoredFacts;
}

/** An error loses its own fields on the way between threads. */
export interface Fault {
  message: string;
  stack: string | undefined;
  status: number | undefined;
  rateLimitEnd: number | null;
}

/** With both, the review finished although GitHub failed a read that may yet succeed. */
type Outcome = { review: PullReview; fault: Fault | null } | { review: null; fault: Fault };

/** `facts` are those that the review used or learnt. */
export type ReviewAnswer = Outcome & { facts: StoredFacts };

export default async function answer({
  client,
  pull,
  memory,
  model,
  lookups,
  proxy,
  facts: stored,
}: ReviewTask): Promise<ReviewAnswer> {
  if (proxy) useProxySettings(proxy);
  const github = new GitHub(client);
  const setbacks = watchSetbacks(github);
  const facts = new ReviewFacts(stored);
  try {
    const review = await reviewPull(github, pull, {
      isUnattended: true,
      takesFootprint: true,
      memory,
      model,
      lookups,
      facts,
    });
    const faults = setbacks.map(faultOf);
    const fault = faults.find(({ rateLimitEnd }) => rateLimitEnd !== null) ?? faults.at(-1) ?? null;
    return { review, fault, facts: facts.used };
  } catch (error) {
    return { review: null, fault: faultOf(error), facts: facts.used };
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
