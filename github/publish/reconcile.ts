import pRetry from "p-retry";
import { type GitHub, isRefusal, isServerFailure } from "../client.js";

const RETRIES = 3;

/**
 * Runs a step that reads what stands on GitHub and writes what is missing. After a server error it
 * runs again from the read, as the write may have happened. False if the token may not write.
 */
export async function reconcile(
  github: GitHub,
  step: (isRetry: boolean) => Promise<void>,
): Promise<boolean> {
  try {
    await pRetry((attempt) => step(attempt > 1), {
      retries: RETRIES,
      minTimeout: github.pauseMs,
      shouldRetry: ({ error }) => isServerFailure(error),
    });
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}
