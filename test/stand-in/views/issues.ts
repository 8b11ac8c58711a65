import { crc32 } from "node:zlib";
import type { Issue, IssueComment } from "../model/issue.js";
import type { Post, Reaction } from "../model/post.js";
import { PullRequest } from "../model/pull-request.js";
import type { Repository } from "../model/repository.js";
import type { World } from "../model/world.js";
import { linkFields, nodeId, userView } from "./accounts.js";
import { authorAssociation } from "./repositories.js";

export function postView(repository: Repository, post: Post, kind: string) {
  return {
    id: post.id,
    node_id: nodeId(kind, post.id),
    html_url: post.htmlUrl,
    user: userView(post.world, post.author),
    author_association: authorAssociation(repository, post.author),
    body: post.body,
    created_at: post.createdAt,
    updated_at: post.updatedAt,
  };
}

/** The fields that issues and pull requests share. */
export function conversationView(issue: Issue, kind: string) {
  return {
    ...postView(issue.repository, issue, kind),
    number: issue.number,
    title: issue.title,
    body: issue.body || null,
    state: issue.state,
    closed_at: issue.closedAt,
    labels: labelsView(issue),
    locked: false,
    milestone: null,
    assignee: null,
    assignees: [],
  };
}

export function issueUrl(issue: Issue): string {
  return `${issue.repository.apiUrl}/issues/${issue.number}`;
}

export function issueView(issue: Issue) {
  return {
    ...conversationView(issue, "Issue"),
    ...linkFields(issueUrl(issue), "comments events labels"),
    url: issueUrl(issue),
    repository_url: issue.repository.apiUrl,
    comments: issue.comments.length,
    pull_request: issue instanceof PullRequest ? pullLinks(issue) : undefined,
  };
}

export function pullLinks(pull: PullRequest) {
  return {
    url: `${pull.repository.apiUrl}/pulls/${pull.number}`,
    html_url: pull.htmlUrl,
    diff_url: `${pull.htmlUrl}.diff`,
    patch_url: `${pull.htmlUrl}.patch`,
  };
}

export function issueCommentView(comment: IssueComment) {
  const { repository } = comment.issue;
  return {
    ...postView(repository, comment, "IssueComment"),
    url: `${repository.apiUrl}/issues/comments/${comment.id}`,
    issue_url: issueUrl(comment.issue),
  };
}

export function labelsView(issue: Issue) {
  return [...issue.labels].map((name) => ({
    id: crc32(name),
    node_id: nodeId("Label", name),
    url: `${issue.repository.apiUrl}/labels/${encodeURIComponent(name)}`,
    name,
    description: "",
    color: "ededed",
    default: false,
    archived_at: null,
    archived_by: null,
  }));
}

export function reactionView(world: World, reaction: Reaction) {
  return {
    id: reaction.id,
    node_id: nodeId("Reaction", reaction.id),
    user: userView(world, reaction.user),
    content: reaction.content,
    created_at: reaction.createdAt,
  };
}
