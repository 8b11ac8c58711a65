import { UnreadableError } from "../../core/errors.js";

/** It is defined outside the repository, by a dependency or by the language itself. */
export interface Library {
  kind: "library";
  /** The package or standard module, as code imports it. */
  name: string;
}

/** It would have to be in the repository, and is not. */
export interface Missing {
  kind: "missing";
}

/** The index cannot tell. This is never evidence that something is broken or unused. */
export interface Unknown<Guess = never> {
  kind: "unknown";
  reason: string;
  /** What it may be, or what was found before a limit was reached. The likeliest comes first. */
  guesses: Guess[];
  /** Set where the reason is a file that could not be read or parsed. */
  failure?: UnreadableError;
}

/** Every item that there is, or "unknown" with those that were found. */
export type Listing<Item> = { kind: "all"; items: Item[] } | Unknown<Item>;

export const MISSING: Missing = { kind: "missing" };

export function library(name: string): Library {
  return { kind: "library", name };
}

export function unknown<Guess = never>(reason: string, guesses: Guess[] = []): Unknown<Guess> {
  return { kind: "unknown", reason, guesses };
}

/** `doubt` says why some may be lacking, and is null if none can be. */
export function listing<Item>(items: Item[], doubt: string | null): Listing<Item> {
  return doubt === null ? { kind: "all", items } : unknown(doubt, items);
}

/** For a caller to whom it does not matter whether there are more. */
export function foundIn<Item>(answer: Listing<Item>): Item[] {
  return answer.kind === "all" ? answer.items : answer.guesses;
}

/** A file that cannot be read or parsed makes an answer unknown, and does not fail the review. */
export function unknownIfUnreadable(error: unknown): Unknown {
  if (error instanceof UnreadableError)
    return { ...unknown(`${error.path}: ${error.message}`), failure: error };
  throw error;
}
