import { createHash } from "node:crypto";
import * as z from "zod/mini";
import type { Finding } from "../core/finding.js";
import { interrupts, LEVELS } from "../core/levels.js";
import type { ReviewResult } from "../core/result.js";
import { matterKeyOf } from "./matters.js";

/** The ledger travels inside the summary comment, and has to leave it room. */
const MOST_ENTRIES = 60;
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
  closed: z.optional(z.object({ at: z.string(), isFixed: z.boolean() })),
});

/** What Remit has told a pull request so far, so that it can say what is new and what is fixed. */
export const ledgerSchema = z.object({
  firstHead: z.string(),
  head: z.string(),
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

/** The ledger after a review. The same review twice gives the same ledger. */
export function advanceLedger(previous: Ledger | null, result: ReviewResult): Ledger {
  const { head } = result.change;
  const earlier = previous?.entries ?? [];
  const since = new Map(
    earlier.filter((entry) => !isClosed(entry)).map((entry) => [entry.digest, entry.since]),
  );
  const open = result.findings
    .filter(interrupts)
    .map((finding) => entryOf(finding, since.get(finding.digest) ?? head));

  const openDigests = new Set(open.map(({ digest }) => digest));
  const reworded = new Set(
    open.filter(({ digest }) => !since.has(digest)).map(({ matter }) => matter),
  );
  const gone = earlier
    .filter(({ digest }) => !openDigests.has(digest))
    // Content that changed and is flagged again was not fixed.
    .filter((entry) => isClosed(entry) || !reworded.has(entry.matter))
    .map((entry) => closeIfSure(entry, result, previous?.head !== head));

  return {
    firstHead: previous?.firstHead ?? head,
    head,
    entries: [...open, ...gone].slice(0, MOST_ENTRIES),
  };
}

function entryOf(finding: Finding, since: string): LedgerEntry {
  const { digest, rule, title, level, path } = finding;
  return { digest, matter: matterIdOf(finding), rule, title, level, path: tailOf(path), since };
}

/** Plain characters only, so that the ledger's size has a bound. */
function tailOf(path: string): string {
  return path.slice(-LONGEST_PATH).replace(/[^\p{L}\p{N} -~]|["\\]/gu, "?");
}

function closeIfSure(entry: LedgerEntry, result: ReviewResult, isNewHead: boolean): LedgerEntry {
  if (isClosed(entry)) return entry;
  const isStillThere = [...result.findings, ...result.waived].some(
    ({ digest }) => digest === entry.digest,
  );
  if (!isStillThere && !wasLookedFor(entry, result)) return entry;
  return { ...entry, closed: { at: result.change.head, isFixed: isNewHead && !isStillThere } };
}

/** A finding that is missing because its file went unread is not fixed. */
function wasLookedFor(
  { path, level }: LedgerEntry,
  { depth, unread, scope }: ReviewResult,
): boolean {
  if (depth === "skip" || (depth === "blocking-only" && level !== "block")) return false;
  const changedPaths = new Set(scope.files.map((file) => file.path));
  return unread.every((gap) => tailOf(gap.path) !== path && changedPaths.has(gap.path));
}
