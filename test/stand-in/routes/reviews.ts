import { z } from "zod";
import { hunkAt, parseHunks } from "../model/hunks.js";
import type { PullRequest, Revision } from "../model/pull-request.js";
import { ReviewComment, type Anchor } from "../model/review.js";
import { shownPatch } from "../views/commits.js";
import { reviewCommentView, reviewView } from "../views/pulls.js";
import { readablePull, readableRepository, requireEditRights, requireWrite } from "./access.js";
import { ApiError, bodyText, commentText, found, paginate, param, readBody } from "./http.js";
import { REPOSITORY, type Api, type Call } from "./http.js";
import { PULL } from "./pulls.js";
import { react } from "./reactions.js";

const COMMENT = `${REPOSITORY}/pulls/comments/:id`;

const STATES = {
  COMMENT: "COMMENTED",
  APPROVE: "APPROVED",
  REQUEST_CHANGES: "CHANGES_REQUESTED",
} as const;

// Strict, because a review's comments take no `subject_type`, and `position` is being retired.
const draftComment = z.strictObject({
  path: z.string(),
  body: commentText,
  line: z.int(),
  side: z.enum(["LEFT", "RIGHT"]).default("RIGHT"),
  start_line: z.int().optional(),
  start_side: z.enum(["LEFT", "RIGHT"]).optional(),
});

const reviewRequest = z.object({
  commit_id: z.string().optional(),
  body: bodyText.optional(),
  event: z.enum(["COMMENT", "APPROVE", "REQUEST_CHANGES"]).optional(),
  comments: z.array(draftComment).default([]),
});

/** Like GitHub, it does not say which comment is at fault. */
function unprocessable(reason: string): ApiError {
  return new ApiError(422, "Unprocessable Entity", [reason]);
}

function reviewedRevision(pull: PullRequest, commitId = pull.headSha): Revision {
  const holder = [...pull.earlierRevisions, pull.revision].findLast(
    (revision) =>
      revision.headSha === commitId || pull.commits(revision).some(({ sha }) => sha === commitId),
  );
  if (!holder) throw unprocessable("The commitOID is not part of the pull request");
  return { baseSha: holder.baseSha, headSha: commitId };
}

function anchorOf(pull: PullRequest, revision: Revision, draft: z.infer<typeof draftComment>) {
  const { path, line, side, start_line: startLine, start_side: startSide = side } = draft;
  const file = pull.diff(revision).files.find((changed) => changed.path === path);
  if (!file) throw unprocessable("Path could not be resolved");
  const hunks = parseHunks(shownPatch(pull.repository, file));
  const hunk = hunkAt(hunks, side, line);
  if (!hunk) throw unprocessable("Line could not be resolved");

  const diffHunk = hunk.lines.join("\n");
  const anchor: Anchor = { path, line, side, commitId: revision.headSha, diffHunk };
  if (startLine === undefined) return anchor;
  if (startLine >= line) throw unprocessable("Start line must precede the end line");
  if (hunkAt(hunks, startSide, startLine) !== hunk) {
    throw unprocessable("Start line must be part of the same hunk as the line");
  }
  return { ...anchor, startLine, startSide };
}

async function createReview(call: Call): Promise<Response> {
  const pull = readablePull(call);
  const { account } = requireWrite(call, pull.repository, pull.permission);
  const { event, body, comments, commit_id: commitId } = await readBody(call, reviewRequest);
  if ((event === "COMMENT" || event === "REQUEST_CHANGES") && !body) {
    throw unprocessable(`Body is required for ${event}`);
  }
  const revision = reviewedRevision(pull, commitId);
  // Every anchor is checked before anything is stored: one bad anchor rejects the whole review.
  const drafts = comments.map((draft) => ({ ...draft, anchor: anchorOf(pull, revision, draft) }));

  const state = event ? STATES[event] : "PENDING";
  const review = pull.addReview(account, { body, state, commitId: revision.headSha });
  if (state !== "PENDING") {
    for (const draft of drafts) {
      pull.reviewComments.push(new ReviewComment(pull, review, draft.anchor, draft.body));
    }
  }
  return call.json(reviewView(pull, review));
}

function findComment(call: Call): ReviewComment {
  const { pulls } = readableRepository(call, "pull_requests");
  const comments = pulls.flatMap((pull) => pull.reviewComments);
  return found(comments.find(({ id }) => String(id) === param(call, "id")));
}

export function reviewRoutes(api: Api): void {
  api.post(`${PULL}/reviews`, createReview);

  api.get(`${PULL}/reviews`, (call) => {
    const pull = readablePull(call);
    const visible = pull.reviews.filter(
      ({ state, author }) => state !== "PENDING" || author === call.var.token?.account,
    );
    return call.json(paginate(call, visible).map((review) => reviewView(pull, review)));
  });

  api.get(`${PULL}/comments`, (call) =>
    call.json(paginate(call, readablePull(call).reviewComments).map(reviewCommentView)),
  );

  api.post(`${PULL}/comments/:id/replies`, async (call) => {
    const comment = findComment(call);
    const { account } = requireWrite(call, comment.pull.repository, comment.pull.permission);
    const { body } = await readBody(call, z.object({ body: commentText }));
    return call.json(reviewCommentView(comment.reply(account, body)), 201);
  });

  api.patch(COMMENT, async (call) => {
    const comment = findComment(call);
    const { account } = requireEditRights(call, comment.pull, comment);
    comment.edit(account, (await readBody(call, z.object({ body: commentText }))).body);
    return call.json(reviewCommentView(comment));
  });

  api.post(`${COMMENT}/reactions`, (call) => {
    const comment = findComment(call);
    return react(call, comment.pull, comment);
  });
}
