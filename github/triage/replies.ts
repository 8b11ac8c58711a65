import { NEEDS_WRITE } from "../../core/triage/authorise.js";
import { prose } from "../../report/markdown/text.js";
import { commentId, type GitHub, NO_RETRIES } from "../client.js";
import { readConversation } from "../publish/conversation.js";
import { markerLine, readMarker } from "../publish/markers.js";
import { reconcile } from "../publish/reconcile.js";
import type { CommandComment } from "./command-comments.js";

/**
 * A reaction for success, or one line of help for a refusal. Doing it twice adds nothing.
 * False if the token may not write.
 */
export function acknowledge(
  github: GitHub,
  comment: CommandComment,
  refusal: string | null,
): Promise<boolean> {
  return reconcile(github, () =>
    refusal === null ? react(github, comment) : reply(github, comment, refusal),
  );
}

async function react(github: GitHub, { repository, id, threadId }: CommandComment): Promise<void> {
  const { reactions } = github.api.rest;
  const create =
    threadId === null
      ? reactions.createForIssueComment
      : reactions.createForPullRequestReviewComment;
  await create({ ...repository, ...NO_RETRIES, comment_id: commentId(id), content: "+1" });
}

async function reply(github: GitHub, comment: CommandComment, refusal: string): Promise<void> {
  // A stranger is told once, or anyone could make Remit fill the page.
  const to = refusal === NEEDS_WRITE ? `person:${comment.author}` : `comment:${comment.id}`;
  const { comments, threads } = await readConversation(github, comment);
  if (
    [...comments, ...threads.flat()].some(
      ({ isOurs, body }) => isOurs && readMarker("reply", body)?.to === to,
    )
  )
    return;

  const { repository, number, threadId } = comment;
  const post = {
    ...repository,
    ...NO_RETRIES,
    body: markerLine("reply", { to }) + prose(`Not done. ${refusal}`),
  };
  const { issues, pulls } = github.api.rest;
  if (threadId === null) await issues.createComment({ ...post, issue_number: number });
  else
    await pulls.createReplyForReviewComment({
      ...post,
      pull_number: number,
      comment_id: commentId(threadId),
    });
}
