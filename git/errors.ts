import { RemitError } from "../core/errors.js";

const REPAIR =
  "Run `git fsck` to see what is missing or damaged. A fresh `git clone` is the simplest repair.";

/** What to do about git's complaints. The first that matches applies. */
const NEXT_STEPS: [complaint: RegExp, nextStep: string][] = [
  [
    /promisor remote|lazy fetching disabled/,
    "This is a partial clone, and git could not fetch what it lacks. Run again when its remote can be reached, or clone without `--filter`.",
  ],
  [
    /dubious ownership/,
    "If you trust its owner, run `git config --global --add safe.directory` with its path.",
  ],
  [
    /not a git repository|cannot change to/,
    "Run Remit inside a repository, or name one with --repo.",
  ],
  [/bad config|bad \w+ config/, "Correct that setting of git's."],
  [/No space left|quota exceeded/, "Free some disk space, and run again."],
  [/Permission denied/, "Run Remit as a user who may read all of the repository."],
  [/index file/, "To rebuild the index, delete `.git/index` and run `git reset`."],
  [/unknown option|^usage: /m, "Remit needs git 2.38 or later."],
];

/** git failed, or answered with something damaged. */
export class GitError extends RemitError {
  /** The line of the complaint that says most, as part of a sentence. */
  readonly reason: string;

  constructor(
    readonly complaint: string,
    /** Its exit status, where it ended by itself. */
    readonly status: number | null = null,
  ) {
    const reason = reasonIn(complaint);
    const [, nextStep = REPAIR] = NEXT_STEPS.find(([pattern]) => pattern.test(complaint)) ?? [];
    super(`git could not read this repository: ${reason}.`, nextStep);
    this.reason = reason;
  }
}

/** Warnings and the complaints of git's own helpers come first. What ended it comes last. */
function reasonIn(complaint: string): string {
  const lines = complaint.trim().split("\n");
  const line = lines.findLast((one) => /^(?:fatal|error): /.test(one)) ?? lines[0] ?? "";
  return line.replace(/^(?:fatal|error): |\.$/g, "") || "it gave no reason";
}
