export interface ReceivedRequest {
  method: string;
  /** As on github.com, without the query, and encoded as it was sent. */
  path: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  /** Parsed if it was JSON. */
  body: unknown;
}

export interface AnsweredRequest extends ReceivedRequest {
  status: number;
}

/** Picks requests. Every field that is given must match. */
export interface RequestPattern {
  method?: string;
  /** A string matches the end of the path. */
  path?: string | RegExp;
  query?: Record<string, string>;
  /** Text to find in the JSON body, such as a field of a GraphQL query. */
  body?: string | RegExp;
}

export function matches(request: ReceivedRequest, pattern: RequestPattern): boolean {
  const { method = request.method, path = "", query = {}, body } = pattern;
  const hasBody = (wanted: string | RegExp) => {
    const sent = JSON.stringify(request.body ?? "");
    return typeof wanted === "string" ? sent.includes(wanted) : wanted.test(sent);
  };
  return (
    method === request.method &&
    (typeof path === "string" ? request.path.endsWith(path) : path.test(request.path)) &&
    Object.entries(query).every(([name, value]) => request.query[name] === value) &&
    (body === undefined || hasBody(body))
  );
}

/** Whether it tries to change a repository. Queries and token requests are POSTs that do not. */
export function isWrite({ method, path }: ReceivedRequest): boolean {
  return method !== "GET" && path.startsWith("/repos/");
}

export function parseIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text || undefined;
  }
}
