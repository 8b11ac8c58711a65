import { describeError, RemitError } from "../../core/errors.js";
import { clip } from "../../report/printable.js";

const LONGEST_REASON = 200;

export type Status = "ok" | "warning" | "problem" | "not checked";

export interface Outcome {
  status: Status;
  text: string;
  /** The fix, or how to check it otherwise. */
  nextStep?: string;
}

export interface Section {
  title: string;
  outcomes: Outcome[];
}

export function ok(text: string): Outcome {
  return { status: "ok", text };
}

/** Remit works, but something is lost or at risk. */
export function warning(text: string, nextStep: string): Outcome {
  return { status: "warning", text, nextStep };
}

export function problem(text: string, nextStep: string): Outcome {
  return { status: "problem", text, nextStep };
}

export function notChecked(text: string, nextStep?: string): Outcome {
  return { status: "not checked", text, nextStep };
}

/** Runs one check, so that its failure stops no other. */
export async function attempt(subject: string, check: () => Promise<Outcome[]>) {
  try {
    return await check();
  } catch (error) {
    if (error instanceof RemitError) return [problem(error.message, error.nextStep)];
    return [notChecked(`${subject}: ${reasonOf(error)}.`, "Run this again in a moment.")];
  }
}

/** An error's message as part of a sentence, without the link that Octokit adds. */
export function reasonOf(error: unknown): string {
  return clip(describeError(error).replace(/ - https?:\S+$|\.$/, ""), LONGEST_REASON);
}
