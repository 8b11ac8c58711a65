import { RemitError } from "../core/errors.js";
import { GitError } from "./errors.js";
import { decodeNames } from "./names.js";
import { Objects } from "./objects.js";
import { runGit, unlessDeclined, type Variables } from "./process.js";

/** Runs git's plumbing on one repository. Nothing is checked out, and no hook or filter runs. */
export class Repository {
  readonly objects: Objects;
  /** From inside the git directory, so that paths start at the root wherever Remit was run. */
  readonly #options: string[];

  private constructor(
    readonly gitDirectory: string,
    readonly isShallow: boolean,
    private readonly variables: Variables = {},
  ) {
    this.#options = ["-C", gitDirectory, `--git-dir=${gitDirectory}`];
    this.objects = new Objects(this.#options, variables);
  }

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
        `Cannot open ${directory} as a git repository: ${error.reason}.`,
        error.nextStep,
      );
    }
  }

  /** The same repository, with git run under some more environment variables. */
  with(variables: Variables): Repository {
    return new Repository(this.gitDirectory, this.isShallow, variables);
  }

  async text(args: string[], input?: string | Promise<string>): Promise<string> {
    return decodeNames(await runGit([...this.#options, ...args], input, this.variables));
  }

  /** The answer to a question that git may decline, trimmed, or null if it does. */
  async ask(args: string[]): Promise<string | null> {
    return (await unlessDeclined(this.text(args)))?.trim() ?? null;
  }
}
