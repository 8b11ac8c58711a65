import { type GitHub, statusOf } from "./client.js";

interface Dated {
  headers: { date?: string };
}

/** GitHub's own time, to the second. This request is free of the rate limit. */
export async function readClock(github: GitHub): Promise<string> {
  const { headers } = await github.api.rest.rateLimit.get().catch((error: unknown) => {
    // An Enterprise Server without rate limits answers 404, with the date all the same.
    if (statusOf(error) === 404) return (error as { response: Dated }).response;
    throw error;
  });
  return new Date(headers.date ?? Date.now()).toISOString();
}
