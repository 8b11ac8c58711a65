import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { dirname } from "node:path";
import type { Readable, Writable } from "node:stream";
import { RemitError } from "../core/errors.js";
import { GitError } from "./errors.js";

export type Variables = Record<string, string>;

export interface GitProcess {
  input: Writable;
  output: Readable;
  /** Rejects with git's complaint, if it fails. */
  ended: Promise<void>;
}

/** Input that is still on its way lets git start meanwhile. */
export async function runGit(
  args: string[],
  input: string | Promise<string> = "",
  variables: Variables = {},
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  // Written line by line, a long listing fills the pipe, and git waits until Node is next idle.
  const git = startGit(args, { ...variables, GIT_FLUSH: "0" });
  git.output.on("data", (chunk: Buffer) => chunks.push(chunk));
  const feed = async () => {
    try {
      const text = await input;
      if (text !== "") git.input.write(text);
    } finally {
      git.input.end();
    }
  };
  await Promise.all([feed(), git.ended]);
  return Buffer.concat(chunks);
}

/** Null where git declines to answer. */
export async function unlessDeclined<Answer>(answer: Promise<Answer>): Promise<Answer | null> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}

export function startGit(args: string[], variables: Variables): GitProcess {
  const options = ["--no-replace-objects", "--literal-pathspecs", "-C", process.cwd()];
  const git = spawn("git", [...options, ...args], {
    // Windows looks for a program in this folder first, so it must not be the checkout under review.
    cwd: dirname(process.execPath),
    // Complaints are matched in English.
    env: { ...process.env, LANGUAGE: "en", ...variables },
    windowsHide: true,
  });
  // git may exit before it has read its input. Its status then tells why.
  git.stdin.on("error", () => undefined);
  return { input: git.stdin, output: git.stdout, ended: endOf(git) };
}

function endOf(git: ChildProcessWithoutNullStreams): Promise<void> {
  const complaint: Buffer[] = [];
  git.stderr.on("data", (chunk: Buffer) => complaint.push(chunk));
  return new Promise((resolve, reject) => {
    git.on("error", (cause) => {
      const nextStep = "Install git, and check that it is on the PATH.";
      reject(new RemitError("Cannot run git.", nextStep, { cause }));
    });
    git.on("close", (status) => {
      if (status === 0) resolve();
      else reject(new GitError(Buffer.concat(complaint).toString(), status));
    });
  });
}
