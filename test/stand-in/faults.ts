import { matches, type ReceivedRequest, type RequestPattern } from "./requests.js";
import { errorBody } from "./routes/http.js";

export interface Repetition {
  /** How many matching requests are affected. Defaults to one; `Infinity` is allowed. */
  times?: number;
  /** How many matching requests pass untouched first. */
  skip?: number;
}

export interface Answer extends Repetition {
  status: number;
  headers?: Record<string, string>;
  body?: object;
}

/** Returns the response to send in place of the real one, or nothing to let the request go on. */
type Effect = (serve: () => Promise<Response>) => Promise<Response | undefined>;

interface Fault extends Required<Repetition> {
  pattern: RequestPattern;
  effect: Effect;
}

/** The ways in which GitHub is documented or reported to end a query that asks for too much. */
export const TIMEOUTS = {
  "status 502": { status: 502 },
  "status 504": { status: 504 },
  "an error without a type": {
    status: 200,
    body: {
      data: null,
      errors: [
        {
          message:
            "Something went wrong while executing your query. This may be the result of a timeout.",
        },
      ],
    },
  },
  RESOURCE_LIMITS_EXCEEDED: {
    status: 200,
    body: {
      data: { repository: null },
      errors: [
        { type: "RESOURCE_LIMITS_EXCEEDED", message: "Resource limits for this query exceeded." },
      ],
    },
  },
  "an empty answer": { status: 200, body: {} },
} satisfies Record<string, Answer>;

function toResponse({ status, headers, body = errorBody(status, "Injected fault") }: Answer) {
  return Response.json(body, { status, headers });
}

/** Makes chosen requests go wrong. Faults apply in the order in which they were added. */
export class Faults {
  answersCut = 0;
  private faults: Fault[] = [];

  /** Answers without serving the request. */
  answer(pattern: RequestPattern, answer: Answer): void {
    this.add(pattern, answer, () => Promise.resolve(toResponse(answer)));
  }

  /** Answers with any body, such as a stream. */
  respond(pattern: RequestPattern, response: () => Response, repetition: Repetition = {}): void {
    this.add(pattern, repetition, () => Promise.resolve(response()));
  }

  /** Serves the request, so that a write happens, and then reports a failure. */
  failAfterWrite(
    pattern: RequestPattern,
    answer: Partial<Answer> & { hang?: () => Promise<void> } = {},
  ): void {
    this.add(pattern, answer, async (serve) => {
      await serve();
      await answer.hang?.();
      return toResponse({ status: 502, ...answer });
    });
  }

  /** Sends the first half of the real answer, and closes the connection. */
  cutShort(pattern: RequestPattern, repetition: Repetition = {}): void {
    this.add(pattern, repetition, async (serve) => {
      const whole = await (await serve()).arrayBuffer();
      const headers = { "content-length": String(whole.byteLength), connection: "close" };
      this.answersCut += 1;
      return new Response(whole.slice(0, whole.byteLength / 2), { headers });
    });
  }

  secondaryLimit(
    pattern: RequestPattern,
    options: Repetition & { retryAfter?: number } = {},
  ): void {
    this.answer(pattern, {
      ...options,
      status: 403,
      headers: { "retry-after": String(options.retryAfter ?? 1) },
      body: errorBody(403, "You have exceeded a secondary rate limit. Please wait."),
    });
  }

  /** Answers a GraphQL query with status 200, errors and, if given, partial data. */
  graphqlError(
    pattern: RequestPattern,
    options: Repetition & { type?: string; message?: string; data?: object } = {},
  ): void {
    const { type, message = "Something went wrong while executing your query.", data } = options;
    const body = { data, errors: [{ type, message }] };
    this.answer({ path: "/graphql", ...pattern }, { ...options, status: 200, body });
  }

  /** A spent GraphQL budget has status 200. The documented type is RATE_LIMITED, but both occur. */
  graphqlRateLimit(
    pattern: RequestPattern,
    options: Repetition & { type: "RATE_LIMITED" | "RATE_LIMIT"; reset?: number; left?: number },
  ): void {
    const { type, reset = Math.floor(Date.now() / 1000), left = 0 } = options;
    const headers = { "x-ratelimit-remaining": String(left), "x-ratelimit-reset": String(reset) };
    const body = { errors: [{ type, message: "API rate limit already exceeded." }] };
    this.answer({ path: "/graphql", ...pattern }, { ...options, status: 200, headers, body });
  }

  /** From now on, a query for more than `most` objects or histories runs out of time. */
  graphqlTimeout(most: number, form: keyof typeof TIMEOUTS): void {
    const body = new RegExp(
      `(?:(?:object\\(expression|history\\(path): \\$[op]\\d[^$]*){${most + 1}}`,
    );
    this.answer({ path: "/graphql", body }, { ...TIMEOUTS[form], times: Infinity });
  }

  /** Runs a callback and then serves the request, for example to push between two pages. */
  before(pattern: RequestPattern, callback: () => unknown, repetition: Repetition = {}): void {
    this.add(pattern, repetition, async () => {
      await callback();
      return undefined;
    });
  }

  clear(): void {
    this.faults = [];
  }

  async apply(request: ReceivedRequest, serve: () => Promise<Response>) {
    for (const fault of this.faults) {
      if (fault.times === 0 || !matches(request, fault.pattern)) continue;
      if (fault.skip > 0) {
        fault.skip -= 1;
        continue;
      }
      fault.times -= 1;
      const response = await fault.effect(serve);
      if (response) return response;
    }
    return undefined;
  }

  private add(pattern: RequestPattern, { times = 1, skip = 0 }: Repetition, effect: Effect): void {
    this.faults.push({ pattern, times, skip, effect });
  }
}
