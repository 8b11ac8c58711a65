import type { Octokit } from "@octokit/rest";

interface GraphQLError {
  type?: string;
  message?: string;
}

interface Answer {
  data?: unknown;
  errors?: GraphQLError[];
}

/** The only type that the throttling plugin knows. */
const RATE_LIMITED = "RATE_LIMITED";

/** Errors that may pass, and the status that REST gives for the same. The first match counts. */
const PASSING_ERRORS = [
  { status: 429, types: [RATE_LIMITED, "RATE_LIMIT"], untyped: /rate limit/i },
  {
    status: 502,
    types: ["RESOURCE_LIMITS_EXCEEDED", "SERVICE_UNAVAILABLE", "INTERNAL", "TIMEOUT"],
    untyped: /something went wrong|time(d ?)?out/i,
  },
];

/**
 * A plugin. GraphQL reports rate limits and timeouts with status 200, where retries, the throttle
 * and the App's queue would miss them, so they are thrown in the shape of a failed REST request.
 */
export function graphqlFailures(octokit: Pick<Octokit, "hook">): void {
  octokit.hook.wrap("request", async (send, request) => {
    const response = await send(request);
    const isQuery = request.method === "POST" && request.url.endsWith("/graphql");
    const failure = isQuery && passingFailureOf((response.data ?? {}) as Answer);
    if (!failure) return response;

    const { status, message } = failure;
    const errors = status === 429 ? [{ type: RATE_LIMITED }] : [];
    throw Object.assign(new Error(message), {
      status,
      request,
      response: { ...response, data: { errors } },
    });
  });
}

function passingFailureOf({ data, errors = [] }: Answer) {
  if (!data && errors.length === 0) return { status: 502, message: "GitHub's answer was empty." };
  for (const { status, types, untyped } of PASSING_ERRORS) {
    const error = errors.find(({ type, message = "" }) =>
      type === undefined ? untyped.test(message) : types.includes(type),
    );
    if (error) return { status, message: error.message ?? error.type };
  }
  return null;
}
