import type { Document } from "../core/document.js";
import { UnreadableError } from "../core/errors.js";

/** Recursive parsers meet thousands of nested brackets by running out of stack. */
export function refuseIfTooDeep<Result>(document: Document, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    const isOutOfStack = (error as Error).name === "RangeError";
    throw isOutOfStack
      ? new UnreadableError(document.path, "It is nested too deeply to parse.")
      : error;
  }
}
