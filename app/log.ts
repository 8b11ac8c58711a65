import { type DestinationStream, type Logger, pino } from "pino";
import { statusOf } from "../github/client.js";
import { masked } from "../pipeline/masked.js";

/** One JSON object a line. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
      // An error may quote a path, a branch or a title.
      hooks: { streamWrite: (line) => `${JSON.stringify(masked(JSON.parse(line)))}\n` },
    },
    destination,
  );
}

/** Errors carry whole requests, payloads and connections, so only these fields are written. */
function describe(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, status: statusOf(error), stack: error.stack };
}
