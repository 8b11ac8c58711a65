// Every read takes the viewer, or a repository that was found among the viewer's.
import { type ExpressionBuilder, type Selectable, sql } from "kysely";
import { groupBy } from "../../core/collections.js";
import { rankOf } from "../../core/levels.js";
import { MASK } from "../../core/masks.js";
import type { ReviewResult } from "../../core/result.js";
import { decide } from "../../core/triage/decide.js";
import type { Decision } from "../../core/triage/decision.js";
import { masked } from "../../pipeline/masked.js";
import { parseDecision } from "../store/decisions.js";
import { parseResult } from "../store/results.js";
import { columnsOf, type Database, type Tables } from "../store/schema.js";
import type { FindingLife, Pull, PullKey, RecordEntry, Viewer } from "./model/records.js";
import { DAY } from "./time.js";

export const DAYS_AFTER_CLOSING = 30;

type PullFilter = ExpressionBuilder<Tables, "pulls">;
type PullCondition = (eb: PullFilter) => ReturnType<PullFilter["and"]>;

interface OfPull {
  repository_id: number;
  number: number;
}

/** Written into the statement, since one organisation can have more than a statement has parameters. */
function idsOf({ repositories }: Pick<Viewer, "repositories">) {
  const ids = [...repositories.keys()].map((id) => sql.lit(id));
  return sql<number>`(${ids.length > 0 ? sql.join(ids) : sql`null`})`;
}

function keyOf({ repository_id, number }: OfPull): string {
  return `${repository_id}#${number}`;
}

/** Pairs each row with its repository. */
function located<Row extends OfPull>(rows: Row[], { repositories }: Pick<Viewer, "repositories">) {
  return rows.flatMap((row) => {
    const repository = repositories.get(row.repository_id);
    return repository ? [{ row, key: { repository, number: row.number } }] : [];
  });
}

function lifeOf(row: Selectable<Tables["findings"]>, key: PullKey): FindingLife {
  const { digest, rule, level, agent, outcome } = row;
  const times = { firstSeenAt: row.first_seen_at, outcomeAt: row.outcome_at };
  return { ...key, digest, rule, level, agent, outcome, ...times };
}

/** A decision shows at once, though the review that publishes it may still be waiting. */
function withDecisions(result: ReviewResult, decisions: Decision[]): ReviewResult {
  const findings = [...result.findings, ...result.decided].sort(
    (first, second) => rankOf(second.level) - rankOf(first.level),
  );
  return decide({ ...result, findings }, decisions);
}

/** A review also masks a secret that only the change's files give away. */
function titleOf(stored: string, result: ReviewResult | null): string {
  return result?.task.title.includes(MASK) ? result.task.title : stored;
}

function isFlagged(eb: PullFilter) {
  const decisions = eb
    .selectFrom("decisions as own")
    .select("own.id")
    .whereRef("own.repository_id", "=", "pulls.repository_id")
    .whereRef("own.number", "=", "pulls.number");
  return eb.or([
    eb("verdict", "in", ["block", "review"]),
    eb("is_complete", "=", 0),
    eb.exists(decisions),
  ]);
}

async function readPulls(
  db: Database,
  viewer: Pick<Viewer, "repositories">,
  isListed: PullCondition,
  needsResult: PullCondition,
): Promise<Pull[]> {
  const listed = db
    .selectFrom("pulls")
    .where("pulls.repository_id", "in", idsOf(viewer))
    .where(isListed);
  const detailed = listed.where(needsResult);
  const [pulls, decisions, findings] = await Promise.all([
    listed
      .select(["repository_id", "number", "title", "author", "state", "is_draft", "opened_at"])
      .select(["head", "reviewed_head", "handed_back_by", "handed_back_head"])
      .select((eb) => eb.case().when(needsResult(eb)).then(eb.ref("result")).end().as("result"))
      .orderBy("opened_at")
      .execute(),
    detailed
      .innerJoin("decisions", (join) =>
        join
          .onRef("decisions.repository_id", "=", "pulls.repository_id")
          .onRef("decisions.number", "=", "pulls.number"),
      )
      .selectAll("decisions")
      .orderBy("decided_at")
      .orderBy("decisions.id")
      .execute(),
    detailed
      .innerJoin("findings", (join) =>
        join
          .onRef("findings.repository_id", "=", "pulls.repository_id")
          .onRef("findings.number", "=", "pulls.number"),
      )
      .selectAll("findings")
      .execute(),
  ]);

  const [decisionsByPull, findingsByPull] = [groupBy(decisions, keyOf), groupBy(findings, keyOf)];
  return located(pulls, viewer).map(({ row, key }) => {
    const { author, state, head, handed_back_by: by, handed_back_head: backAt } = row;
    const own = (decisionsByPull.get(keyOf(row)) ?? []).map(({ decision }) =>
      parseDecision(decision),
    );
    const reviewed = row.result ? withDecisions(parseResult(row.result), own) : null;
    // An earlier version stored titles and commit subjects as they were, and knew fewer secrets.
    const { title, result } = masked({ title: titleOf(row.title, reviewed), result: reviewed });
    return {
      ...key,
      title,
      author,
      state,
      head,
      isDraft: row.is_draft === 1,
      openedAt: row.opened_at,
      reviewedHead: row.reviewed_head,
      result,
      handBack: by && backAt ? { by, head: backAt } : null,
      decisions: own,
      lives: (findingsByPull.get(keyOf(row)) ?? []).map((life) => lifeOf(life, key)),
    };
  });
}

/** Every open pull request, and the flagged ones that closed lately. */
export function listPulls(db: Database, viewer: Viewer, now: Date): Promise<Pull[]> {
  const lately = new Date(now.getTime() - DAYS_AFTER_CLOSING * DAY).toISOString();
  const isListed: PullCondition = (eb) =>
    eb.or([eb("state", "=", "open"), eb.and([eb("closed_at", ">=", lately), isFlagged(eb)])]);
  const needsResult: PullCondition = (eb) => eb.or([isFlagged(eb), eb("unchecked_files", ">", 0)]);
  return readPulls(db, viewer, isListed, needsResult);
}

export async function findPull(db: Database, { repository, number }: PullKey) {
  const repositories = new Map([[repository.id, repository]]);
  const isWanted: PullCondition = (eb) => eb("pulls.number", "=", number);
  return (await readPulls(db, { repositories }, isWanted, isWanted)).at(0);
}

export async function listLives(db: Database, viewer: Viewer, since: Date): Promise<FindingLife[]> {
  const rows = await db
    .selectFrom("findings")
    .selectAll()
    .where("repository_id", "in", idsOf(viewer))
    .where("first_seen_at", ">=", since.toISOString())
    .orderBy("first_seen_at")
    .execute();
  return located(rows, viewer).map(({ row, key }) => lifeOf(row, key));
}

export async function listRecord(
  db: Database,
  viewer: Viewer,
  since: Date,
): Promise<RecordEntry[]> {
  const rows = await db
    .selectFrom("decisions")
    .innerJoin("pulls", (join) =>
      join
        .onRef("decisions.repository_id", "=", "pulls.repository_id")
        .onRef("decisions.number", "=", "pulls.number"),
    )
    .select(["pulls.repository_id", "pulls.number", "agent", "decision"])
    .where("pulls.repository_id", "in", idsOf(viewer))
    .where("decided_at", ">=", since.toISOString())
    .orderBy("decided_at")
    .orderBy("decisions.id")
    .execute();
  return located(rows, viewer).map(({ row, key }) => ({
    ...key,
    agent: row.agent,
    decision: parseDecision(row.decision),
  }));
}

/** Only its time: the event itself may be about a repository that the viewer cannot see. */
export async function findLastEventTime(db: Database, viewer: Viewer): Promise<string | null> {
  const row = await db
    .selectFrom("installations")
    .innerJoin("repositories", "repositories.installation_id", "installations.id")
    .select((eb) => eb.fn.max("last_event_at").as("at"))
    .where("repositories.id", "in", idsOf(viewer))
    .executeTakeFirst();
  return row?.at ?? null;
}

/** Null takes it back into the queue. */
export async function saveHandBack(
  db: Database,
  { repository, number }: PullKey,
  handBack: Pull["handBack"],
): Promise<void> {
  await db
    .updateTable("pulls")
    .set({ handed_back_by: handBack?.by ?? null, handed_back_head: handBack?.head ?? null })
    .where((eb) => eb.and(columnsOf({ repositoryId: repository.id, number })))
    .execute();
}
