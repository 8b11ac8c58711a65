import type { Account } from "../../core/change.js";
import type { Ledger } from "../../report/ledger.js";
import { accountOfActor, type Actor, ACTOR_FIELDS } from "../accounts.js";
import type { GitHub } from "../client.js";
import type { PullAddress } from "../read/pull-request.js";
import { viewerIdOf } from "../viewer.js";
import { hasAnyMarker, hasMarker, readMarker } from "./markers.js";

export interface PostedComment {
  /** As text: ids have outgrown 32 bits, and may outgrow a number. */
  id: string;
  body: string;
  author: Account | null;
  createdAt: string;
  isEdited: boolean;
  /** Written with this token's identity. */
  isOurs: boolean;
  /** Edited by someone other than its author, so that a marker in it proves nothing. */
  isTampered: boolean;
}

/** What stands on a pull request now. */
export interface Conversation {
  head: string;
  comments: PostedComment[];
  /** Each review thread, from its first comment on. */
  threads: [PostedComment, ...PostedComment[]][];
  labels: string[];
}

const COMMENT_FIELDS = `fullDatabaseId body createdAt lastEditedAt viewerDidAuthor author { ${ACTOR_FIELDS} } editor { ${ACTOR_FIELDS} }`;
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

const QUERY = `
  query Conversation($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        headRefOid
        labels(first: 100) { nodes { name } }
        comments(first: 100, after: $comments) { ${PAGE_INFO} nodes { ${COMMENT_FIELDS} } }
        reviewThreads(first: 100, after: $threads) {
          ${PAGE_INFO}
          nodes { comments(first: 50) { nodes { ${COMMENT_FIELDS} } } }
        }
      }
    }
  }`;

interface CommentFields {
  fullDatabaseId: string;
  body: string;
  createdAt: string;
  lastEditedAt: string | null;
  viewerDidAuthor: boolean;
  author: Actor | null;
  editor: Actor | null;
}

interface Page<Node> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: Node[];
}

interface Answer {
  repository: {
    pullRequest: {
      headRefOid: string;
      labels: { nodes: { name: string }[] } | null;
      comments: Page<CommentFields>;
      reviewThreads: Page<{ comments: { nodes: CommentFields[] } }>;
    };
  };
}

export async function readConversation(
  github: GitHub,
  { repository, number }: PullAddress,
): Promise<Conversation> {
  const conversation: Conversation = { head: "", comments: [], threads: [], labels: [] };
  const cursors: Record<"comments" | "threads", string | null> = { comments: null, threads: null };
  for (let hasMore = true; hasMore;) {
    const answer = await github.query<Answer>(QUERY, { ...repository, number, ...cursors });
    const { headRefOid, labels, comments, reviewThreads } = answer.repository.pullRequest;
    conversation.head = headRefOid;
    conversation.labels = labels?.nodes.map(({ name }) => name) ?? [];
    conversation.comments.push(...comments.nodes.map(commentOf));
    for (const thread of reviewThreads.nodes) {
      const [opener, ...replies] = thread.comments.nodes.map(commentOf);
      if (opener) conversation.threads.push([opener, ...replies]);
    }
    cursors.comments = comments.pageInfo.endCursor ?? cursors.comments;
    cursors.threads = reviewThreads.pageInfo.endCursor ?? cursors.threads;
    hasMore = comments.pageInfo.hasNextPage || reviewThreads.pageInfo.hasNextPage;
  }
  await recogniseOwn(github, [...conversation.comments, ...conversation.threads.flat()]);
  return conversation;
}

/**
 * GitHub does not promise that `viewerDidAuthor` holds for an installation's bot. Where it holds
 * for no comment although a bot has left a marker, the token's own account settles whose that is.
 */
async function recogniseOwn(github: GitHub, comments: PostedComment[]): Promise<void> {
  if (comments.some(({ isOurs }) => isOurs)) return;
  const marked = comments.filter(({ author, body }) => author?.isBot && hasAnyMarker(body));
  if (marked.length === 0) return;

  const viewerId = await viewerIdOf(github);
  for (const comment of marked)
    comment.isOurs = viewerId !== null && comment.author?.id === viewerId;
}

export function summaryIn({ comments }: Conversation): PostedComment | undefined {
  return comments.find(({ isOurs, body }) => isOurs && hasMarker("summary", body));
}

export function ledgerIn(conversation: Conversation): Ledger | null {
  const summary = summaryIn(conversation);
  return summary && !summary.isTampered ? readMarker("summary", summary.body) : null;
}

/** When the last comment was written, by GitHub's clock. Empty if there is none. */
export function latestTimeIn({ comments, threads }: Conversation): string {
  return (
    [...comments, ...threads.flat()]
      .map(({ createdAt }) => createdAt)
      .sort()
      .at(-1) ?? ""
  );
}

function commentOf(fields: CommentFields): PostedComment {
  const { author, editor } = fields;
  return {
    id: fields.fullDatabaseId,
    body: fields.body,
    author: accountOfActor(author),
    createdAt: fields.createdAt,
    isEdited: fields.lastEditedAt !== null,
    isOurs: fields.viewerDidAuthor,
    isTampered:
      editor !== null &&
      (editor.login !== author?.login || editor.__typename !== author.__typename),
  };
}
