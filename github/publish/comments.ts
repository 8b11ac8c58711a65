import { commentId, type GitHub, NO_RETRIES, statusOf } from "../client.js";
import type { PullAddress } from "../read/pull-request.js";
import type { CommentPlan } from "./plan-comments.js";

const REVIEW_BODY = "Remit has new findings. Its summary comment and its check list them all.";

/** The summary goes last: it records what was said, so it must not run ahead of a failure. */
export async function applyComments(
  github: GitHub,
  pull: PullAddress,
  head: string,
  plan: CommentPlan,
): Promise<void> {
  const { issues, pulls } = github.api.rest;
  const target = { ...pull.repository, ...NO_RETRIES };

  if (plan.newComments.length > 0) {
    const review = {
      pull_number: pull.number,
      commit_id: head,
      body: REVIEW_BODY,
      comments: plan.newComments,
    };
    await pulls.createReview({ ...target, ...review, event: "COMMENT" }).catch((error: unknown) => {
      // GitHub does not say which anchor it refused. The summary and the check hold every finding.
      if (statusOf(error) !== 422) throw error;
    });
  }
  for (const { id, body } of plan.edits) {
    await pulls.updateReviewComment({ ...target, comment_id: commentId(id), body });
  }

  if (!plan.summary) return;
  const { id, body } = plan.summary;
  if (id === null) await issues.createComment({ ...target, issue_number: pull.number, body });
  else await issues.updateComment({ ...target, comment_id: commentId(id), body });
}
