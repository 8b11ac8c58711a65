import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import type { Readable } from "node:stream";
import { RemitError } from "../core/errors.js";

export class GitError extends Error {}

type Variables = Record<string, string>;

/** Runs git's plumbing on one repository. Nothing is checked out, and no hook or filter runs. */
export class Repository {
  private constructor(
    readonly gitDirectory: string,
    readonly isShallow: boolean,
    private readonly variables: Variables = {},
  ) {}

  static async open(directory: string): Promise<Repository> {
    try {
      const answer = await runGit([
        "-C",
        directory,
        "rev-parse",
        "--absolute-git-dir",
        "--is-shallow-repository",
      ]);
      const [gitDirectory = "", isShallow] = answer.toString().split("\n");
      return new Repository(gitDirectory, isShallow === "true");
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      throw new RemitError(
        `Cannot open ${directory} as a git repository: ${error.message}.`,
        "Run Remit inside a repository, or name one with --repo.",
      );
    }
  }

  /** The same repository, with git run under some more environment variables. */
  with(variables: Variables): Repository {
    return new Repository(this.gitDirectory, this.isShallow, variables);
  }

  /** From inside the git directory, so that paths start at the root wherever Remit was run. */
  bytes(args: string[], input?: string): Promise<Buffer> {
    return runGit(
      ["-C", this.gitDirectory, `--git-dir=${this.gitDirectory}`, ...args],
      input,
      this.variables,
    );
  }

  async text(args: string[], input?: string): Promise<string> {
    return (await this.bytes(args, input)).toString();
  }

  /** The answer to a question that git may decline, trimmed, or null if it does. */
  async ask(args: string[]): Promise<string | null> {
    try {
      return (await this.text(args)).trim();
    } catch (error) {
      if (error instanceof GitError) return null;
      throw error;
    }
  }
}

export async function runGit(
  args: string[],
  input = "",
  variables: Variables = {},
): Promise<Buffer> {
  const options = ["--no-replace-objects", "--literal-pathspecs", "-C", process.cwd()];
  const git = spawn("git", [...options, ...args], {
    // Windows looks for a program in this folder first, so it must not be the checkout under review.
    cwd: dirname(process.execPath),
    env: { ...process.env, ...variables },
    windowsHide: true,
  });
  // git may exit before it has read its input. Its status then tells why.
  git.stdin.on("error", () => undefined).end(input);
  const exited = once(git, "close").catch((cause: unknown) => {
    throw new RemitError("Cannot run git.", "Install git, and check that it is on the PATH.", {
      cause,
    });
  });

  const [output, complaint] = await Promise.all([readAll(git.stdout), readAll(git.stderr), exited]);
  if (git.exitCode === 0) return output;
  throw new GitError(
    complaint
      .toString()
      .replace(/^fatal: /, "")
      .split("\n", 1)[0],
  );
}

/** `node:stream/consumers` goes by way of a Blob, which takes several times as long. */
async function readAll(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await once(
    stream.on("data", (chunk: Buffer) => chunks.push(chunk)),
    "end",
  );
  return Buffer.concat(chunks);
}
