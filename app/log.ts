import { type DestinationStream, type Logger, pino } from "pino";
import { statusOf } from "../github/client.js";

/** One JSON object a line. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
    },
    destination,
  );
}

/** Errors carry whole requests, payloads and connections, so only these fields are written. */
function describe(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, status: statusOf(error), stack: error.stack };
}
