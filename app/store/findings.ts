// The life of each finding, from the review that first held it to how it ended.
import type { Selectable } from "kysely";
import { groupBy, inBatches } from "../../core/collections.js";
import type { Finding } from "../../core/finding.js";
import type { ReviewResult } from "../../core/result.js";
import { columnsOf, type Database, type FindingOutcome, type PullKey } from "./schema.js";
import { ROWS_PER_STATEMENT, type Tables, timeOf } from "./schema.js";

type Life = Selectable<Tables["findings"]>;

export async function saveFindings(db: Database, pull: PullKey, result: ReviewResult) {
  const key = columnsOf(pull);
  const now = timeOf();
  const present = outcomesOf(result);
  const stored = await db
    .selectFrom("findings")
    .selectAll()
    .where((eb) => eb.and(key))
    .execute();
  const known = new Map(stored.map((life) => [life.digest, life]));
  // A finding that was decided keeps that outcome.
  const gone = stored.filter(({ digest, outcome }) => outcome === "open" && !present.has(digest));
  const goneByPlace = groupBy(gone, placeOf);

  const lives = [...present.values()].map(({ finding, outcome }): Life => {
    const { digest, rule, level } = finding;
    const path = storable(finding.path);
    // An edit that leaves the fault in place gives it a new digest, and fixes nothing.
    const earlier = known.get(digest) ?? goneByPlace.get(placeOf({ rule, path }))?.shift();
    return {
      ...key,
      ...{ digest, rule, level, path, outcome, head: result.change.head },
      policy: result.policy.digest,
      agent: earlier?.agent ?? null,
      first_seen_at: earlier?.first_seen_at ?? now,
      outcome_at: earlier?.outcome === outcome ? earlier.outcome_at : now,
    };
  });

  // What was not read is not known to be fixed.
  const isConclusive = result.complete && result.depth !== "skip";
  const changedPaths = new Set(result.scope.files.map(({ path }) => path));
  const ended = [...goneByPlace.values()]
    .flat()
    .map((life) =>
      isConclusive
        ? { ...life, outcome: endingOf(life, result, changedPaths), outcome_at: now }
        : life,
    );

  const replaced = [...gone, ...lives].map(({ digest }) => digest);
  for (const digests of inBatches(replaced, ROWS_PER_STATEMENT)) {
    await db
      .deleteFrom("findings")
      .where((eb) => eb.and(key))
      .where("digest", "in", digests)
      .execute();
  }
  for (const batch of inBatches([...lives, ...ended], ROWS_PER_STATEMENT))
    await db.insertInto("findings").values(batch).execute();

  // An agent may show itself late. A finding that has one keeps it, though another takes over.
  const { agent } = result.provenance;
  if (agent === null) return;
  await db
    .updateTable("findings")
    .set({ agent })
    .where((eb) => eb.and(key))
    .where("agent", "is", null)
    .execute();
}

function outcomesOf({ findings, waived, decided }: ReviewResult) {
  const outcomes: [Finding, FindingOutcome][] = [
    ...findings.map((finding): [Finding, FindingOutcome] => [finding, "open"]),
    ...waived.map((finding): [Finding, FindingOutcome] => [finding, "waived"]),
    ...decided.map((finding): [Finding, FindingOutcome] => [
      finding,
      finding.decision.kind === "wrong" ? "wrong" : "accepted",
    ]),
  ];
  return new Map(outcomes.map(([finding, outcome]) => [finding.digest, { finding, outcome }]));
}

function placeOf({ rule, path }: Pick<Life, "rule" | "path">): string {
  return `${rule} ${path ?? ""}`;
}

/** PostgreSQL's text cannot hold a NUL. */
function storable(text: string): string {
  return text.replaceAll("\0", "\uFFFD");
}

/** Only a push can fix a finding. Under another policy, it must have taken the file out too. */
function endingOf(life: Life, result: ReviewResult, changedPaths: Set<string>): FindingOutcome {
  if (life.head === result.change.head) return "lapsed";
  const isJudgedAnew = life.policy !== result.policy.digest && changedPaths.has(life.path ?? "");
  return isJudgedAnew ? "lapsed" : "fixed";
}
