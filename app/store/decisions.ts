import type { Decision } from "../../core/triage/decision.js";
import { masked } from "../../pipeline/masked.js";
import { columnsOf, type Database, type PullKey, timeOf } from "./schema.js";

/** A decision whose `source` is already recorded is passed over. */
export async function appendDecisions(
  db: Database,
  pull: PullKey,
  decisions: readonly Decision[],
): Promise<void> {
  if (decisions.length === 0) return;
  const rows = decisions.map((decision) => ({
    ...columnsOf(pull),
    source: decision.source,
    kind: decision.kind,
    decided_by: decision.by,
    decided_at: timeOf(decision.at),
    decision: JSON.stringify(decision),
  }));
  await db
    .insertInto("decisions")
    .values(rows)
    .onConflict((conflict) => conflict.columns(["repository_id", "number", "source"]).doNothing())
    .execute();
}

/** In the order in which they were made, whatever order their webhooks came in. */
export async function listDecisions(db: Database, pull: PullKey): Promise<Decision[]> {
  const rows = await db
    .selectFrom("decisions")
    .select("decision")
    .where((eb) => eb.and(columnsOf(pull)))
    .orderBy("decided_at")
    .orderBy("id")
    .execute();
  return rows.map(({ decision }) => parseDecision(decision));
}

/** The record cannot be edited, and may hold a secret that was not recognised when it was written. */
export function parseDecision(json: string): Decision {
  return masked(JSON.parse(json) as Decision);
}
