import { GitDiffs } from "../git-diff.js";
import { GitObjects } from "../git-objects.js";
import { GitRepository } from "../git-repository.js";
import type { Account } from "./accounts.js";

export interface Signature {
  signer: Account;
  isValid: boolean;
  wasSignedByGitHub: boolean;
}

/** The git data that a repository shares with its forks, as on GitHub. */
export class Storage {
  readonly git: GitRepository;
  readonly objects: GitObjects;
  readonly diffs: GitDiffs;
  /** GitHub's verdict on each signed commit. The commits themselves hold no signature. */
  readonly signatures = new Map<string, Signature>();

  constructor(parentFolder: string, defaultBranch: string) {
    this.git = new GitRepository({ parentFolder, defaultBranch });
    this.objects = new GitObjects(this.git);
    this.diffs = new GitDiffs(this.git);
  }
}
