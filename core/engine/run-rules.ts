import { type ChangedFile, namesOf, type Side } from "../change.js";
import { inBatches } from "../collections.js";
import type { Document } from "../document.js";
import { describeError, UnreadableError } from "../errors.js";
import { configurationFirst } from "../file-kinds.js";
import type { Flag } from "../finding.js";
import type { Level } from "../levels.js";
import { type Clock, LIMITS } from "../limits.js";
import type { OnProgress } from "../progress.js";
import { code } from "../prose.js";
import { type Unchecked, type Unread, WHOLE_CHANGE } from "../result.js";
import type { ChangeRule, FileRule, Rule, RuleContext } from "../rule.js";
import { noteTimeout } from "../timeouts.js";
import type { ChangeFiles } from "./change-files.js";
import { checkWithInlineTests } from "./inline-tests.js";

/** Enough to share the cost of a request, and few enough to hold in memory at once. */
const FILES_PER_BATCH = 300;

export interface RuleFlag {
  rule: Rule;
  flag: Flag;
  /** The level of the flags that were folded into it. */
  floor?: Level;
}

export interface RuleOutcome {
  flags: RuleFlag[];
  unread: Unread[];
  unchecked: Unchecked[];
  notices: string[];
  /** The files whose content a rule looked at. */
  readPaths: Set<string>;
}

type Facts = Pick<
  RuleContext,
  "change" | "provenance" | "task" | "scope" | "policy" | "roles" | "rules" | "lookups"
>;

export async function runRules(
  rules: readonly Rule[],
  files: ChangeFiles,
  facts: Facts,
  clock: Clock,
  onProgress?: OnProgress,
): Promise<RuleOutcome> {
  const outcome = emptyOutcome();
  // Each pass has its own time, so that slow code cannot keep secrets and agent config unread.
  const fileRules = rules.filter((rule) => "checkFile" in rule);
  const changeRules = rules.filter((rule) => "checkChange" in rule);
  const startPass = () => new RuleRun(files, facts, outcome, clock);
  await startPass().timed((run) => run.checkFiles(fileRules, onProgress));
  await startPass().timed((run) => run.checkChange(changeRules, onProgress));
  // A rule may do without a file that it cannot read, but a change must not be able to arrange that.
  return { ...outcome, unread: outcome.unread.concat(files.store.crowdedOut) };
}

/** Runs an analysis that is no rule. What it cannot read does not make the review incomplete. */
export function runAside<Result>(
  analyse: (context: RuleContext) => Promise<Result>,
  files: ChangeFiles,
  facts: Facts,
  clock: Clock,
): Promise<Result> {
  const aside = new RuleRun(files, facts, emptyOutcome(), clock);
  return aside.timed((run) => analyse(run.contextFor("brief")));
}

function emptyOutcome(): RuleOutcome {
  return {
    flags: [],
    unread: [],
    unchecked: [],
    notices: [],
    readPaths: new Set(),
  };
}

class RuleRun {
  private readonly end: number;

  constructor(
    private readonly files: ChangeFiles,
    private readonly facts: Facts,
    private readonly outcome: RuleOutcome,
    private readonly clock: Clock,
  ) {
    this.end = clock() + LIMITS.secondsPerPass * 1000;
  }

  /** Holds every parse to this run's time while `work` lasts. */
  async timed<Result>(work: (run: RuleRun) => Promise<Result>): Promise<Result> {
    const { documents } = this.files.store;
    documents.refuseIfLate = (path) => this.refuseIfLate(path);
    try {
      return await work(this);
    } finally {
      documents.refuseIfLate = null;
    }
  }

  /** One file at a time, so that its syntax trees can be freed before the next is parsed. */
  async checkFiles(rules: FileRule[], onProgress?: OnProgress): Promise<void> {
    const { change, roles } = this.facts;
    const rulesFor = (file: ChangedFile) =>
      rules.filter((rule) => namesOf(file).some((name) => rule.appliesTo(name, roles)));
    const work = configurationFirst(change.files)
      .map((file) => ({ file, rules: rulesFor(file) }))
      .filter((item) => item.rules.length > 0);
    let done = 0;
    for (const batch of inBatches(work, FILES_PER_BATCH)) {
      await this.files.prefetch(batch.map(({ file }) => file));
      for (const item of batch) {
        onProgress?.({ step: "files", done: done++, total: work.length });
        await this.checkFile(item.file, item.rules);
      }
    }
  }

  /** Together, so that their reads share batches. */
  async checkChange(rules: ChangeRule[], onProgress?: OnProgress): Promise<void> {
    let done = 0;
    await Promise.all(
      rules.map(async (rule) => {
        await this.collect(rule, WHOLE_CHANGE, (context) => rule.checkChange(context));
        onProgress?.({ step: "rules", done: ++done, total: rules.length });
      }),
    );
  }

  private async collect(
    rule: Rule,
    path: string,
    check: (context: RuleContext) => Flag[] | Promise<Flag[]>,
  ) {
    const flags = await this.attempt(rule.id, path, () => check(this.contextFor(rule.id)));
    for (const flag of flags) this.outcome.flags.push({ rule, flag });
  }

  private async checkFile(file: ChangedFile, rules: FileRule[]): Promise<void> {
    const opened: Partial<Record<Side, Promise<Document | null>>> = {};
    const open = (side: Side, rule: FileRule) => {
      const entry = file[side];
      if (!entry || !rule.appliesTo(entry.path, this.facts.roles)) return null;
      return (opened[side] ??= this.files.readThroughLinks(side, entry));
    };

    this.outcome.readPaths.add(file.path);
    for (const rule of rules) {
      await this.collect(rule, file.path, async (context) => {
        const [before, after] = await Promise.all([open("base", rule), open("head", rule)]);
        const flags = await checkWithInlineTests(rule, { file, before, after }, context);
        return flags.map((flag) => withoutLineIfLink(flag, file));
      });
    }
  }

  contextFor(id: string): RuleContext {
    const { files, outcome } = this;
    const inTime = async <Read>(path: string, read: Promise<Read>) => {
      const result = await read;
      this.refuseIfLate(path);
      return result;
    };
    return {
      ...this.facts,
      read(side, path) {
        outcome.readPaths.add(path);
        return inTime(path, files.read(side, path));
      },
      readSides(file) {
        outcome.readPaths.add(file.path);
        return inTime(file.path, files.readSides(file));
      },
      listTree: (side) => files.listTree(side),
      listBaseTip: () => files.listBaseTip(),
      listHistory: (paths) => files.listHistory(paths),
      countChangedFiles: (commits) => files.countChangedFiles(commits),
      search: (side, word) => inTime(WHOLE_CHANGE, files.search(side, word)),
      factsOf(side, path, kind, learn) {
        outcome.readPaths.add(path);
        return inTime(path, files.factsOf(side, path, kind, learn));
      },
      attempt: (path, check) => this.attempt(id, path, check),
      leaveUnchecked: (entry) => outcome.unchecked.push(entry),
      addNotice: (text) => outcome.notices.push(text),
    };
  }

  /** Listed here and now, as the rule may catch the error and go on. */
  private refuseIfLate(path: string): void {
    if (this.clock() <= this.end) return;
    noteTimeout();
    const reason = `The review reached its limit of ${LIMITS.secondsPerPass} s before it was done here. Split the change.`;
    this.outcome.unread.push({ path, reason });
    throw new UnreadableError(path, reason);
  }

  private async attempt(
    id: string,
    path: string,
    check: () => Flag[] | Promise<Flag[]>,
  ): Promise<Flag[]> {
    try {
      this.refuseIfLate(path);
      return await check();
    } catch (error) {
      this.outcome.unread.push(
        error instanceof UnreadableError
          ? { path: error.path, reason: error.message }
          : {
              path,
              reason: `The rule ${code(id)} failed here: ${code(describeError(error))}`,
            },
      );
      return [];
    }
  }
}

/** A rule's line numbers are those of a link's target, and mean nothing in the link. */
function withoutLineIfLink(flag: Flag, file: ChangedFile): Flag {
  const entry = file[flag.side ?? "head"];
  const isLink = entry?.mode === "symlink" && entry.path === flag.path;
  return isLink ? { ...flag, line: null, suggestion: undefined } : flag;
}
