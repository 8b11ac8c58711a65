import type { Description } from "./brief/brief.js";
import type { Change, ChangedFile, Side } from "./change.js";
import type { Document } from "./document.js";
import type { FileRoles } from "./file-roles.js";
import type { Citation, Flag } from "./finding.js";
import type { Level } from "./levels.js";
import type { Lookups } from "./lookups.js";
import type { Policy } from "./policy/policy.js";
import type { Provenance } from "./provenance/provenance.js";
import type { Unchecked, Unread } from "./result.js";
import type { InferScope } from "./scope/inferred.js";
import type { Scope } from "./scope/scope.js";
import type { PastCommit, Tree } from "./source.js";
import type { Task } from "./task/task.js";

export const RULE_FAMILIES = [
  "scope",
  "integrity",
  "hygiene",
  "agent-config",
  "instructions",
  "shell",
  "workflow",
  "supply-chain",
  "infra",
  "secret",
  "code",
  "policy",
] as const;

export type RuleFamily = (typeof RULE_FAMILIES)[number];

export type RuleId = `${RuleFamily}/${string}`;

export interface RuleFacts {
  id: RuleId;
  /** What happened, in a few words. It heads comments and can be the check's title. */
  title: string;
  /** The usual level. A flag may name another. */
  level: Level;
  fix: string;
  cwe?: string[];
  advisories?: string[];
}

/** A file on both sides of the change. A side is null where the file is not there. */
export interface Sides {
  before: Document | null;
  after: Document | null;
}

export interface FileEdit extends Sides {
  file: ChangedFile;
}

/** What a commit before the change did to one file. */
export interface PastEdit extends PastCommit {
  readSides(): Promise<Sides>;
}

/** Reads made together, as with `Promise.all`, reach git or GitHub as one batch. */
export interface ChangeReader {
  /** Any file, changed or not. Null if it is not there; `UnreadableError` if it cannot be had. */
  read(side: Side, path: string): Promise<Document | null>;
  readSides(file: ChangedFile): Promise<Sides>;
  listTree(side: Side): Promise<Tree>;
  /** The base branch as it is now, with what was merged since the change left it. */
  listBaseTip(): Promise<Tree>;
  /** For each file or folder, its recent edits up to the merge base, newest first. */
  listHistory(paths: readonly string[]): Promise<PastEdit[][]>;
  /** How many files each past commit changed, or null if that is not known. */
  countChangedFiles(commits: readonly string[]): Promise<(number | null)[]>;
  /**
   * The sorted paths of the text files, changed or not, that hold this exact text. Null where the
   * repository cannot be searched, which the report then says under `unchecked`. On GitHub the
   * first search downloads the repository, so search only when the answer can change a finding.
   */
  search(side: Side, word: string): Promise<string[] | null>;
  /**
   * Plain data that `learn` takes from one file. It is kept by `kind`, path and blob, so it may
   * depend only on the document and on what `kind` spells out. Callers share
   * it, and must not change it. Null if the file is not there; throws as `read` does.
   */
  factsOf<Facts>(
    side: Side,
    path: string,
    kind: string,
    learn: (document: Document) => Promise<Facts>,
  ): Promise<Facts | null>;
}

export interface RuleContext extends ChangeReader {
  change: Change;
  provenance: Provenance;
  task: Task;
  scope: Scope;
  policy: Policy;
  roles: FileRoles;
  /** Every rule, those that policy switches off included. */
  rules: readonly RuleFacts[];
  /** Null unless look-ups are switched on. */
  lookups: Lookups | null;
  /** Confines a failure to one file, which is then listed as unread. */
  attempt(path: string, check: () => Flag[] | Promise<Flag[]>): Promise<Flag[]>;
  /** Says in the report that an analysis could not finish with a changed file. */
  leaveUnchecked(entry: Unchecked): void;
  addNotice(text: string): void;
}

/**
 * Looks at one changed file at a time. A side whose name it does not apply to is null, so a file
 * moved into its reach is new. A link to a file in the repository is read as that file.
 */
export interface FileRule extends RuleFacts {
  appliesTo: (path: string, roles: FileRoles) => boolean;
  checkFile(edit: FileEdit, context: RuleContext): Flag[] | Promise<Flag[]>;
}

/** Looks at the change as a whole, and reads what it needs. */
export interface ChangeRule extends RuleFacts {
  checkChange(context: RuleContext): Flag[] | Promise<Flag[]>;
}

export type Rule = FileRule | ChangeRule;

/** The changed files that the rules cannot vouch for. */
export interface CoverageGaps {
  unread: Unread[];
  unchecked: Unchecked[];
}

/** Gives a file's content, by default the new, as a program would read it, or null if it cannot. */
export type OpenFile = (file: ChangedFile, side?: Side) => Promise<Document | null>;

/** What the engine needs from the layers above it. */
export interface Ruleset {
  rules: readonly Rule[];
  cite: (advisory: string) => Citation | undefined;
  /** The secrets in a text, so that no report repeats them. */
  findSecrets: (text: string) => Promise<string[]>;
  inferScope: InferScope;
  /** Null where no brief is wanted. */
  describeChange: ((context: RuleContext) => Promise<Description>) | null;
  findRoles: (change: Change, task: Task, reader: ChangeReader) => Promise<FileRoles>;
  findGaps: (files: readonly ChangedFile[], open: OpenFile) => Promise<CoverageGaps>;
}
