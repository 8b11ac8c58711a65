import { fstatSync } from "node:fs";
import pino, { type DestinationStream, type Logger } from "pino";
import { statusOf } from "../github/client.js";
import { masked } from "../pipeline/masked.js";
import { troubleOf } from "./store/trouble.js";

const MOST_UNWRITTEN_BYTES = 16 * 1024 * 1024;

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
    destination ?? standardOutput(),
  );
}

/** The log may be a file on the disk that fills. Its lines then wait for room, and Remit goes on. */
function standardOutput(): DestinationStream {
  const { fd } = process.stdout;
  // At exit, an asynchronous stream would try a full disk for ever.
  const sync = fstatSync(fd).isFile();
  const stream = pino.destination({ dest: fd, sync, maxLength: MOST_UNWRITTEN_BYTES });
  stream.on("error", () => undefined);
  // Only a write that fits makes the stream try again.
  stream.on("drop", () => stream.write(""));
  return stream;
}

/** Errors carry whole requests, payloads and connections, so only these fields are written. */
function describe(error: unknown) {
  const trouble = troubleOf(error);
  if (!(error instanceof Error)) return { message: String(error), ...trouble };
  return { message: error.message, ...trouble, status: statusOf(error), stack: error.stack };
}
