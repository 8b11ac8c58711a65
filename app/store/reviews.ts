import { inBatches } from "../../core/collections.js";
import type { ReviewResult } from "../../core/result.js";
import { shownOf } from "../../core/triage/authorise.js";
import type { Shown } from "../../core/triage/decision.js";
import type { Pins } from "../../core/triage/pins.js";
import type { Memory } from "../../pipeline/review-pull.js";
import { listDecisions } from "./decisions.js";
import {
  columnsOf,
  type Database,
  type FindingOutcome,
  flagOf,
  type PullKey,
  timeOf,
} from "./schema.js";

const ROWS_PER_STATEMENT = 500;

export interface FinishedReview {
  result: ReviewResult;
  /** Left out where the review failed, which keeps the earlier ones. */
  pins?: Pins;
  /** GitHub's clock, read once the review had finished. */
  finishedAt: string;
}

/** Null for a pull request that is not stored. */
export async function loadMemory(db: Database, pull: PullKey): Promise<Memory | null> {
  const row = await db
    .selectFrom("pulls")
    .select("pins")
    .where((eb) => eb.and(columnsOf(pull)))
    .executeTakeFirst();
  if (!row) return null;
  const pins = row.pins === null ? null : (JSON.parse(row.pins) as Pins);
  return { pins, decisions: await listDecisions(db, pull) };
}

export async function saveReview(db: Database, pull: PullKey, review: FinishedReview) {
  const { result, pins, finishedAt } = review;
  await db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable("pulls")
      .set({
        result: JSON.stringify(result),
        reviewed_head: result.change.head,
        reviewed_at: timeOf(),
        verdict: result.verdict,
        is_complete: flagOf(result.complete),
        unchecked_files: result.unchecked.length,
        ...(pins && { pins: JSON.stringify(pins), agent: result.provenance.agent }),
      })
      .where((eb) => eb.and(columnsOf(pull)))
      .execute();
    await saveShowing(transaction, pull, shownOf(result), finishedAt);
    await saveFindings(transaction, pull, result);
  });
}

/** What a comment written at that time can have meant. A review of the same second is too late. */
export async function shownBefore(db: Database, pull: PullKey, at: string): Promise<Shown | null> {
  const row = await newestShowing(db, pull).where("since", "<", timeOf(at)).executeTakeFirst();
  return row ? (JSON.parse(row.shown) as Shown) : null;
}

function newestShowing(db: Database, pull: PullKey) {
  return db
    .selectFrom("showings")
    .select("shown")
    .where((eb) => eb.and(columnsOf(pull)))
    .orderBy("id", "desc")
    .limit(1);
}

async function saveShowing(db: Database, pull: PullKey, showing: Shown, since: string) {
  const shown = JSON.stringify(showing);
  if ((await newestShowing(db, pull).executeTakeFirst())?.shown === shown) return;
  await db
    .insertInto("showings")
    .values({ ...columnsOf(pull), shown, since: timeOf(since) })
    .execute();
}

function outcomesOf({ findings, waived, decided }: ReviewResult) {
  const outcomes = [
    ...findings.map((finding) => [finding, "open"] as const),
    ...waived.map((finding) => [finding, "waived"] as const),
    ...decided.map(
      (finding) => [finding, finding.decision.kind === "wrong" ? "wrong" : "accepted"] as const,
    ),
  ];
  return new Map(outcomes.map(([finding, outcome]) => [finding.digest, { finding, outcome }]));
}

async function saveFindings(db: Database, pull: PullKey, result: ReviewResult): Promise<void> {
  const now = timeOf();
  const present = outcomesOf(result);
  const rows = await db
    .selectFrom("findings")
    .select(["digest", "outcome", "level"])
    .where((eb) => eb.and(columnsOf(pull)))
    .execute();
  const stored = new Map(rows.map((row) => [row.digest, row]));

  const changed = [...present.values()]
    .filter(({ finding, outcome }) => {
      const row = stored.get(finding.digest);
      return row?.outcome !== outcome || row.level !== finding.level;
    })
    .map(({ finding: { digest, rule, level }, outcome }) => ({
      ...columnsOf(pull),
      digest,
      rule,
      level,
      agent: result.provenance.agent,
      first_seen_at: now,
      outcome: outcome satisfies FindingOutcome,
      outcome_at: now,
    }));
  for (const batch of inBatches(changed, ROWS_PER_STATEMENT)) {
    await db
      .insertInto("findings")
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(["repository_id", "number", "digest"]).doUpdateSet((eb) => ({
          level: eb.ref("excluded.level"),
          outcome: eb.ref("excluded.outcome"),
          outcome_at: now,
        })),
      )
      .execute();
  }

  // What was not read is not known to be fixed. A finding that was decided keeps that outcome.
  if (!result.complete || result.depth === "skip") return;
  const gone = rows.filter(({ digest, outcome }) => outcome === "open" && !present.has(digest));
  for (const batch of inBatches(gone, ROWS_PER_STATEMENT)) {
    const digests = batch.map(({ digest }) => digest);
    await db
      .updateTable("findings")
      .set({ outcome: "fixed", outcome_at: now })
      .where((eb) => eb.and(columnsOf(pull)))
      .where("digest", "in", digests)
      .execute();
  }
}
