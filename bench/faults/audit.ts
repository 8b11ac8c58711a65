import { listDecisions } from "../../app/store/decisions.js";
import type { Database } from "../../app/store/schema.js";
import { hasMarker } from "../../github/publish/markers.js";
import type { Story } from "./story.js";

export interface Audit {
  wrongChecks: string[];
  doubledComments: string[];
  lostDecisions: string[];
}

/** Compares what stands on GitHub and in the store with what each story calls for. */
export async function audit(stories: Story[], db: Database): Promise<Audit> {
  const found: Audit = { wrongChecks: [], doubledComments: [], lostDecisions: [] };
  for (const { pull, commands, expectedConclusion } of stories) {
    const { repository, number } = pull;
    const name = `${repository.fullName}#${number}`;

    const check = repository.checkRuns(pull.headSha).at(-1);
    if (check?.conclusion !== expectedConclusion || check.title?.includes("Incomplete")) {
      const stands = check ? `${check.conclusion ?? ""} (${check.title ?? ""})` : "no check";
      found.wrongChecks.push(`${name}: ${stands}, not ${expectedConclusion}`);
    }

    // A story has one finding at most, so it calls for one summary and one thread at most.
    const summaries = pull.comments.filter(({ body }) => hasMarker("summary", body)).length;
    const threads = pull.reviewComments.length;
    if (summaries > 1 || threads > 1) {
      found.doubledComments.push(`${name}: ${summaries} summaries, ${threads} threads`);
    }

    const recorded = await listDecisions(db, { repositoryId: repository.id, number });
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
