import type { CommitSpec, Files, GitIdentity } from "../git-repository.js";
import type { Account, Who } from "./accounts.js";
import type { CheckRun } from "./check-run.js";
import { Issue, type IssueOptions } from "./issue.js";
import { PullRequest, type PullOptions } from "./pull-request.js";
import { Storage } from "./storage.js";
import type { World } from "./world.js";

const ROLES = ["read", "triage", "write", "maintain", "admin"] as const;
export type Role = (typeof ROLES)[number];

export interface RepositoryOptions {
  /** An unknown login becomes an organisation. */
  owner?: Who;
  name?: string;
  private?: boolean;
  defaultBranch?: string;
  /** The first commit. */
  files?: Files;
  /** Roles by login, added to `maintainer`, who is an admin. */
  collaborators?: Record<string, Role>;
  /** Whether the App is installed here. Defaults to true. */
  installed?: boolean;
}

export interface Commit extends Omit<CommitSpec, "author" | "committer"> {
  /** An identity, an account or a login. Defaults to the pusher. */
  author?: GitIdentity | string;
  committer?: GitIdentity | string;
  /** The account that GitHub saw push. Defaults to `maintainer`. */
  pusher?: Who;
  signature?: { signer: Who; valid?: boolean; byGitHub?: boolean };
}

export interface Activity {
  id: number;
  type: "push" | "force_push" | "branch_creation";
  branch: string;
  before: string;
  after: string;
  actor: Account;
  timestamp: string;
}

const NO_COMMIT = "0".repeat(40);

export class Repository {
  readonly id: number;
  readonly owner: Account;
  readonly name: string;
  readonly defaultBranch: string;
  readonly storage: Storage;
  readonly collaborators = new Map<Account, Role>();
  /** Issues and pull requests, which share one sequence of numbers. */
  readonly issues: Issue[] = [];
  readonly activity: Activity[] = [];
  readonly allCheckRuns: CheckRun[] = [];
  /** The labels that exist here. Adding any other to an issue creates it. */
  readonly labels = new Set<string>();
  isPrivate: boolean;
  isInstalled: boolean;

  constructor(
    readonly world: World,
    options: RepositoryOptions,
    readonly parent?: Repository,
  ) {
    this.id = 500_000 + world.repositories.length;
    this.owner = world.accounts.get(options.owner ?? "example-org", { type: "Organization" });
    this.name = options.name ?? "project";
    if (world.findRepository(this.fullName)) throw new Error(`${this.fullName} exists already.`);
    this.defaultBranch = options.defaultBranch ?? "main";
    this.isPrivate = options.private ?? false;
    this.isInstalled = options.installed ?? true;
    this.storage = parent?.storage ?? new Storage(world.folder, this.defaultBranch);
    if (!parent) {
      this.setRole("maintainer", "admin");
      this.commit({ files: options.files ?? { "README.md": "# Project\n" }, message: "Start" });
    }
    for (const [login, role] of Object.entries(options.collaborators ?? {})) {
      this.setRole(login, role);
    }
    world.repositories.push(this);
  }

  get fullName(): string {
    return `${this.owner.login}/${this.name}`;
  }

  get htmlUrl(): string {
    return `https://github.com/${this.fullName}`;
  }

  get apiUrl(): string {
    return `${this.world.url}/repos/${this.fullName}`;
  }

  /** Each owner has one installation. */
  get installationId(): number {
    return 70_000 + this.owner.id;
  }

  get pulls(): PullRequest[] {
    return this.issues.filter((issue) => issue instanceof PullRequest);
  }

  setRole(who: Who, role: Role): void {
    this.collaborators.set(this.world.accounts.get(who), role);
  }

  roleOf(account: Account): Role | undefined {
    return account === this.owner ? "admin" : this.collaborators.get(account);
  }

  hasRole(account: Account, least: Role): boolean {
    const role = this.roleOf(account);
    return role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(least);
  }

  findTip(branch: string): string | undefined {
    return this.storage.git.tip(this.storedName(branch));
  }

  tip(branch = this.defaultBranch): string {
    const sha = this.findTip(branch);
    if (!sha) throw new Error(`${this.fullName} has no branch ${branch}.`);
    return sha;
  }

  /** The commit that a branch name or a full commit id names. */
  findCommit(ref: string): string | undefined {
    const branch = ref === "HEAD" ? this.defaultBranch : ref.replace(/^(refs\/)?heads\//, "");
    const sha = this.findTip(branch) ?? ref;
    return this.storage.objects.find(sha)?.type === "commit" ? sha : undefined;
  }

  /** Pushes one commit and returns its id. */
  commit(commit: Commit): string {
    return this.push([commit]);
  }

  /** Pushes commits at once, with the branch and pusher of the first. Returns the new tip. */
  push(commits: Commit[]): string {
    const { branch = this.defaultBranch, pusher = "maintainer" } = commits[0] ?? {};
    const actor = this.world.accounts.get(pusher);
    const before = this.findTip(branch);
    const specs = commits.map((commit) => this.commitSpec(commit, branch, actor));
    this.storage.git.commitAll(specs).forEach((sha, index) => {
      this.recordSignature(sha, commits[index]?.signature);
    });
    this.recordPush(branch, before, actor);
    return this.tip(branch);
  }

  /** Points a branch at an existing commit. */
  setBranch(branch: string, revision: string, pusher: Who = "maintainer"): void {
    const before = this.findTip(branch);
    this.storage.git.setBranch(this.storedName(branch), this.findTip(revision) ?? revision);
    this.recordPush(branch, before, this.world.accounts.get(pusher));
  }

  fork(who: Who): Repository {
    const owner = this.world.accounts.get(who);
    const existing = this.world.findRepository(`${owner.login}/${this.name}`);
    if (existing?.parent === this) return existing;
    const { name, defaultBranch, isPrivate } = this;
    const options = { owner, name, defaultBranch, private: isPrivate, installed: false };
    const fork = new Repository(this.world, options, this);
    fork.setBranch(defaultBranch, this.tip(), owner);
    return fork;
  }

  openIssue(options: IssueOptions = {}): Issue {
    const issue = new Issue(this, options);
    this.issues.push(issue);
    return issue;
  }

  openPull(options: PullOptions = {}): PullRequest {
    const { author = "contributor", head = `change-${this.issues.length + 1}`, files } = options;
    const source = options.fork === true ? this.fork(author) : options.fork || this;
    const isNewBranch = source.findTip(head) === undefined;
    const [first, ...rest] = options.commits ?? (files || isNewBranch ? [{ files }] : []);
    if (first) {
      const from = isNewBranch ? this.tip(options.base) : undefined;
      source.push([{ from, pusher: options.pusher ?? author, ...first, branch: head }, ...rest]);
    }
    const pull = new PullRequest(this, source, head, { ...options, author });
    this.issues.push(pull);
    return pull;
  }

  findIssue(number: number): Issue | undefined {
    return this.issues[number - 1];
  }

  /** Every run on a commit, oldest first. */
  checkRuns(sha: string): CheckRun[] {
    return this.allCheckRuns.filter((run) => run.headSha === sha);
  }

  /**
   * Runs a commit's first workflow again. Checks made with any workflow's token have joined its
   * suite, and the pull request stops showing them.
   */
  rerunFirstWorkflow(sha: string): void {
    for (const run of this.checkRuns(sha)) run.isSuperseded ||= run.app === this.world.actionsApp;
  }

  /** A fork's branches live beside its parent's, under a prefix. */
  private storedName(branch: string): string {
    return this.parent ? `forks/${this.id}/${branch}` : branch;
  }

  private commitSpec(commit: Commit, branch: string, pusher: Account): CommitSpec {
    const identity = (who?: GitIdentity | string) =>
      typeof who === "string" ? this.world.accounts.get(who) : who;
    return {
      ...commit,
      branch: this.storedName(branch),
      from: commit.from && (this.findTip(commit.from) ?? commit.from),
      author: identity(commit.author) ?? pusher,
      committer: identity(commit.committer),
    };
  }

  private recordSignature(sha: string, signature: Commit["signature"]): void {
    if (!signature) return;
    this.storage.signatures.set(sha, {
      signer: this.world.accounts.get(signature.signer),
      isValid: signature.valid ?? true,
      wasSignedByGitHub: signature.byGitHub ?? false,
    });
  }

  private recordPush(branch: string, before: string | undefined, actor: Account): void {
    const after = this.tip(branch);
    this.activity.push({
      id: this.world.nextId(),
      type: this.pushType(before, after),
      branch,
      before: before ?? NO_COMMIT,
      after,
      actor,
      timestamp: this.world.tick(),
    });
    for (const pull of this.world.repositories.flatMap((repository) => repository.pulls)) {
      const followsBranch = pull.headRepository === this && pull.head === branch;
      if (followsBranch && pull.state === "open") pull.synchronise();
    }
  }

  private pushType(before: string | undefined, after: string): Activity["type"] {
    if (before === undefined) return "branch_creation";
    return this.storage.objects.mergeBase(before, after) === before ? "push" : "force_push";
  }
}
