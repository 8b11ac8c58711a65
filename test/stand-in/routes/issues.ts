import { z } from "zod";
import type { IssueComment } from "../model/issue.js";
import { issueCommentView, issueView, labelsView } from "../views/issues.js";
import { readableIssue, readableRepository, requireEditRights, requireWrite } from "./access.js";
import { ApiError, commentText, forApiVersion, found, paginate, param, readBody } from "./http.js";
import { REPOSITORY, type Api, type Call } from "./http.js";
import { react } from "./reactions.js";

const ISSUE = `${REPOSITORY}/issues/:number{[0-9]+}`;
const COMMENT = `${REPOSITORY}/issues/comments/:id`;

const commentRequest = z.object({ body: commentText });
const labelsRequest = z.object({ labels: z.array(z.string().min(1).max(50)).min(1) });

function findComment(call: Call): IssueComment {
  const comments = readableRepository(call, "metadata").issues.flatMap((issue) => issue.comments);
  return found(comments.find(({ id }) => String(id) === param(call, "id")));
}

export function issueRoutes(api: Api): void {
  api.get(ISSUE, (call) => call.json(forApiVersion(call, issueView(readableIssue(call)))));

  api.get(`${ISSUE}/comments`, (call) =>
    call.json(paginate(call, readableIssue(call).comments).map(issueCommentView)),
  );

  api.post(`${ISSUE}/comments`, async (call) => {
    const issue = readableIssue(call);
    const { account } = requireWrite(call, issue.repository, issue.permission);
    const { body } = await readBody(call, commentRequest);
    return call.json(issueCommentView(issue.comment(account, body)), 201);
  });

  api.patch(COMMENT, async (call) => {
    const comment = findComment(call);
    const { account } = requireEditRights(call, comment.issue, comment);
    comment.edit(account, (await readBody(call, commentRequest)).body);
    return call.json(issueCommentView(comment));
  });

  api.post(`${COMMENT}/reactions`, (call) => {
    const comment = findComment(call);
    return react(call, comment.issue, comment);
  });

  api.post(`${ISSUE}/labels`, async (call) => {
    const issue = readableIssue(call);
    const { repository } = issue;
    const token = requireWrite(call, repository, issue.permission, "triage");
    const { labels } = await readBody(call, labelsRequest);
    const mayCreate =
      token.permissions.issues === "write" || call.var.world.assumptions.pullsCreateLabels;
    if (!mayCreate && labels.some((label) => !repository.labels.has(label))) {
      throw new ApiError(403, "You do not have permission to create labels on this repository.", [
        { resource: "Repository", field: "label", code: "unauthorized" },
      ]);
    }
    for (const label of labels) {
      repository.labels.add(label);
      issue.labels.add(label);
    }
    return call.json(labelsView(issue));
  });

  api.delete(`${ISSUE}/labels/:name`, (call) => {
    const issue = readableIssue(call);
    requireWrite(call, issue.repository, issue.permission, "triage");
    if (!issue.labels.delete(param(call, "name"))) throw new ApiError(404, "Label does not exist");
    return call.json(labelsView(issue));
  });
}
