import { listDecisions } from "../../app/store/decisions.js";
import { loadMemory } from "../../app/store/reviews.js";
import type { Database } from "../../app/store/schema.js";
import { isApproved } from "../../core/approvals.js";
import { hasMarker } from "../../github/publish/markers.js";
import type { Story } from "./story.js";

const HAS_GAP = /Incomplete|not fully searched/;

type Problem = "wrongChecks" | "doubledComments" | "lostDecisions" | "wrongRecords";
export type Audit = Record<Problem, string[]>;

/** Compares what stands on GitHub and in the store with what each story calls for. */
export async function audit(stories: Story[], db: Database): Promise<Audit> {
  const found: Audit = {
    wrongChecks: [],
    doubledComments: [],
    lostDecisions: [],
    wrongRecords: [],
  };
  for (const { pull, commands, expectedConclusion } of stories) {
    const { repository, number } = pull;
    const name = `${repository.fullName}#${number}`;
    const key = { repositoryId: repository.id, number };

    const check = repository.checkRuns(pull.headSha).at(-1);
    if (pull.merged) {
      // Nothing is posted after a merge, which may have come before the check.
      const record = (await loadMemory(db, key))?.pins?.record;
      const isRight =
        record?.merge.commit === pull.merged.sha &&
        record.head === pull.headSha &&
        isApproved(record.approvals) &&
        record.review.complete;
      if (!isRight) found.wrongRecords.push(`${name}: ${JSON.stringify(record ?? "no record")}`);
    } else if (check?.conclusion !== expectedConclusion || HAS_GAP.test(check.title ?? "")) {
      const stands = check ? `${check.conclusion ?? ""} (${check.title ?? ""})` : "no check";
      found.wrongChecks.push(`${name}: ${stands}, not ${expectedConclusion}`);
    }

    // A story has one finding at most, so it calls for one summary and one thread at most.
    const summaries = pull.comments.filter(({ body }) => hasMarker("summary", body)).length;
    const threads = pull.reviewComments.length;
    if (summaries > 1 || threads > 1) {
      found.doubledComments.push(`${name}: ${summaries} summaries, ${threads} threads`);
    }

    const recorded = await listDecisions(db, key);
    for (const { id, body, reactions } of commands) {
      const times = recorded.filter(({ source }) => source.includes(`:${id}:`)).length;
      if (times === 1 && reactions.length === 1) continue;
      found.lostDecisions.push(
        `${name}: "${body}" has ${times} records, ${reactions.length} reactions`,
      );
    }
  }
  return found;
}
