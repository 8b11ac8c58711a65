import { acknowledge, decideOnComment } from "../../pipeline/commands.js";
import type { JobOf } from "../store/job.js";
import { shownBefore } from "../store/reviews.js";
import { type Attempt, placeOf } from "./attempt.js";

/** Every step can be repeated, and the decision is stored before anyone is told that it was. */
export async function command(attempt: Attempt, job: JobOf<"command">): Promise<void> {
  const { service } = attempt;
  const { github, repository } = await placeOf(attempt, job);
  const comment = { ...job.comment, repository };

  const shown = await shownBefore(service.db, job, comment.createdAt);
  const { decisions, refusal } = await decideOnComment(github, comment, shown);
  if (refusal === null) await service.decide(job, decisions);
  await acknowledge(github, comment, refusal);
}
