import { createHash } from "node:crypto";
import * as z from "zod/mini";
import type { Finding } from "../core/finding.js";
import { interrupts, isAtLeast, LEVELS } from "../core/levels.js";
import type { ReviewResult } from "../core/result.js";
import type { Shown } from "../core/triage/decision.js";
import { mayHaveMissed } from "../core/unsearched.js";
import { byteLength } from "./markdown/budget.js";
import { matterKeyOf } from "./matters.js";

/** The ledger travels inside the summary comment, and has to leave it room. */
const MOST_BYTES = 27_000;
const LONGEST_PATH = 160;

const entrySchema = z.object({
  digest: z.string(),
  /** Shared by the findings of one inline comment. */
  matter: z.string(),
  rule: z.string(),
  title: z.string(),
  level: z.enum(LEVELS),
  path: z.string(),
  /** The head at which it was first reported. */
  since: z.string(),
  /** Comments up to this time were written before it was first reported. */
  postedAfter: z.string(),
  closed: z.optional(z.object({ at: z.string(), isFixed: z.boolean() })),
});

/** What Remit has told a pull request so far, so that it can say what is new and what is fixed. */
export const ledgerSchema = z.object({
  firstHead: z.string(),
  head: z.string(),
  headPostedAfter: z.string(),
  policy: z.string(),
  isSoloMaintainer: z.boolean(),
  failOn: z.enum(["block", "review"]),
  entries: z.array(entrySchema),
});

export type Ledger = z.infer<typeof ledgerSchema>;
export type LedgerEntry = z.infer<typeof entrySchema>;
export type ClosedEntry = LedgerEntry & Required<Pick<LedgerEntry, "closed">>;

export function isClosed(entry: LedgerEntry): entry is ClosedEntry {
  return entry.closed !== undefined;
}

export function matterIdOf(finding: Finding): string {
  return createHash("sha256").update(matterKeyOf(finding)).digest("hex").slice(0, 12);
}

/**
 * The ledger after a review, where `latest` is the time of the last comment so far.
 * The same review twice gives the same ledger.
 */
export function advanceLedger(
  previous: Ledger | null,
  result: ReviewResult,
  latest: string,
): Ledger {
  const { head } = result.change;
  const earlier = previous?.entries ?? [];
  const known = new Map(earlier.map((entry) => [entry.digest, entry]));
  const open = result.findings.filter(interrupts).map((finding) => {
    const old = known.get(finding.digest);
    const since = old && !old.closed?.isFixed ? old.since : head;
    // At a higher level it is a new question, which no earlier command answers.
    const postedAfter = old && isAtLeast(old.level, finding.level) ? old.postedAfter : latest;
    return entryOf(finding, since, postedAfter);
  });

  const openDigests = new Set(open.map(({ digest }) => digest));
  const reworded = new Set(
    open.filter(({ digest }) => !known.has(digest)).map(({ matter }) => matter),
  );
  const gone = earlier
    .filter(({ digest }) => !openDigests.has(digest))
    // Content that changed and is flagged again was not fixed.
    .map((entry) =>
      closeIfSure(entry, result, previous?.head !== head && !reworded.has(entry.matter)),
    );

  // The Action's decisions rest on their entries, so those are the last to be dropped.
  const decided = new Set(result.decided.map(({ digest }) => digest));
  const isDecided = ({ digest }: LedgerEntry) => decided.has(digest);
  return {
    firstHead: previous?.firstHead ?? head,
    head,
    headPostedAfter: previous?.head === head ? previous.headPostedAfter : latest,
    policy: result.policy.digest,
    isSoloMaintainer: result.policy.isSoloMaintainer,
    failOn: result.policy.failOn,
    entries: whatFits([
      ...gone.filter(isDecided),
      ...open,
      ...gone.filter((entry) => !isDecided(entry)),
    ]),
  };
}

/** What the ledger held when a comment was written. The head is blank if it has moved since. */
export function shownBefore(ledger: Ledger, time: string): Shown {
  const { head, headPostedAfter, policy, isSoloMaintainer, failOn, entries } = ledger;
  const findings = entries
    .filter(({ postedAfter }) => postedAfter < time)
    .map(({ digest, rule, level, path }) => ({ digest, rule, level, path }));
  return { head: headPostedAfter < time ? head : "", findings, policy, isSoloMaintainer, failOn };
}

function whatFits(entries: LedgerEntry[]): LedgerEntry[] {
  let bytes = 0;
  return entries.filter((entry) => (bytes += byteLength(JSON.stringify(entry))) <= MOST_BYTES);
}

function entryOf(finding: Finding, since: string, postedAfter: string): LedgerEntry {
  const { digest, rule, title, level, path } = finding;
  return {
    digest,
    matter: matterIdOf(finding),
    rule,
    title,
    level,
    path: tailOf(path),
    since,
    postedAfter,
  };
}

function tailOf(path: string): string {
  return path.slice(-LONGEST_PATH);
}

function closeIfSure(entry: LedgerEntry, result: ReviewResult, canBeFixed: boolean): LedgerEntry {
  if (isClosed(entry)) return entry;
  const isStillThere = [...result.findings, ...result.waived, ...result.decided].some(
    ({ digest }) => digest === entry.digest,
  );
  if (!isStillThere && !wasLookedFor(entry, result)) return entry;
  return { ...entry, closed: { at: result.change.head, isFixed: canBeFixed && !isStillThere } };
}

/** A finding that is missing because its file went unread or unsearched is not fixed. */
function wasLookedFor(
  { path, level, rule }: LedgerEntry,
  { depth, unread, unchecked, scope }: ReviewResult,
): boolean {
  if (depth === "skip" || (depth === "blocking-only" && level !== "block")) return false;
  const changedPaths = new Set(scope.files.map((file) => file.path));
  if (!changedPaths.has(path) && mayHaveMissed(rule, unchecked)) return false;
  return unread.every((gap) => tailOf(gap.path) !== path && changedPaths.has(gap.path));
}
