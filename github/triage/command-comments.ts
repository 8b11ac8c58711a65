import * as z from "zod/mini";
import { parseCommands } from "../../core/triage/commands.js";
import type { RepositoryName } from "../client.js";
import type { Conversation, PostedComment } from "../publish/conversation.js";
import { readMarker } from "../publish/markers.js";
import { repositoryOfEvent } from "../triggers.js";

/** A person's comment that holds a command, as it was first written. Plain data, fit to be stored. */
export interface CommandComment {
  repository: RepositoryName;
  /** The pull request's. */
  number: number;
  id: string;
  /** The first comment of the review thread that it answers. Null outside a thread. */
  threadId: string | null;
  author: string;
  /** Its author also opened the pull request. */
  isByPullAuthor: boolean;
  body: string;
  /** ISO 8601, by GitHub's clock. */
  createdAt: string;
}

const user = z.object({ login: z.string(), type: z.string() });
const pull = z.object({ number: z.int(), user: z.nullable(user) });
const commentEvent = z.object({
  action: z.literal("created"),
  repository: repositoryOfEvent,
  comment: z.object({
    id: z.number(),
    body: z.string(),
    created_at: z.string(),
    user,
    in_reply_to_id: z.optional(z.number()),
  }),
  pull_request: z.optional(pull),
  issue: z.optional(z.extend(pull, { pull_request: z.object({}) })),
});

/**
 * From an `issue_comment` or `pull_request_review_comment` event. Null for an edit, a bot,
 * a comment on a plain issue, or one with no command.
 */
export function commandCommentOf(payload: unknown): CommandComment | null {
  const { data: event } = commentEvent.safeParse(payload);
  const target = event?.pull_request ?? event?.issue;
  if (!event || !target) return null;

  const { id, body, created_at, user: author, in_reply_to_id } = event.comment;
  if (author.type !== "User" || parseCommands(body).length === 0) return null;
  return {
    repository: event.repository,
    number: target.number,
    id: String(id),
    threadId: event.pull_request ? String(in_reply_to_id ?? id) : null,
    author: author.login,
    isByPullAuthor: author.login === target.user?.login,
    body,
    createdAt: created_at,
  };
}

/** The pull request that a comment event belongs to. Null for a plain issue. */
export function commentedPullOf(
  payload: unknown,
): Pick<CommandComment, "repository" | "number"> | null {
  const { data: event } = z.omit(commentEvent, { action: true, comment: true }).safeParse(payload);
  const target = event?.pull_request ?? event?.issue;
  return event && target ? { repository: event.repository, number: target.number } : null;
}

/** Every command that stands on a pull request. An edited comment is none: its first text is gone. */
export function commandCommentsIn(
  { comments, threads }: Conversation,
  {
    repository,
    number,
    opener,
  }: Pick<CommandComment, "repository" | "number"> & { opener: { login: string } | null },
): CommandComment[] {
  const commandOf = (
    { id, author, body, createdAt, isEdited }: PostedComment,
    threadId: string | null,
  ): CommandComment[] => {
    if (!author || author.isBot || isEdited || parseCommands(body).length === 0) return [];
    const isByPullAuthor = author.login === opener?.login;
    return [
      { repository, number, id, threadId, author: author.login, isByPullAuthor, body, createdAt },
    ];
  };
  return [
    ...comments.flatMap((comment) => commandOf(comment, null)),
    ...threads.flatMap((thread) => thread.flatMap((comment) => commandOf(comment, thread[0].id))),
  ];
}

/** The ids of the findings that one of Remit's own threads is about. */
export function idsOfThread({ threads }: Conversation, threadId: string | null): string[] {
  const opener = threads.find(([first]) => first.id === threadId)?.[0];
  return opener?.isOurs && !opener.isTampered ? (readMarker("inline", opener.body)?.ids ?? []) : [];
}
