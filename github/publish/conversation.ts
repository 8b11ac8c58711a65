import { type Actor, ACTOR_FIELDS } from "../accounts.js";
import type { GitHub } from "../client.js";
import type { PullAddress } from "../read/pull-request.js";

export interface PostedComment {
  /** As text: ids have outgrown 32 bits, and may outgrow a number. */
  id: string;
  body: string;
  /** Written with this token's identity. That needs no `GET /user`, which installations lack. */
  isOurs: boolean;
  /** Edited by someone other than its author, so that a marker in it proves nothing. */
  isTampered: boolean;
}

/** What stands on a pull request now. */
export interface Conversation {
  head: string;
  comments: PostedComment[];
  /** The first comment of each review thread. */
  threadOpeners: PostedComment[];
}

const COMMENT_FIELDS = `fullDatabaseId body viewerDidAuthor author { ${ACTOR_FIELDS} } editor { ${ACTOR_FIELDS} }`;
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

const QUERY = `
  query Conversation($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        headRefOid
        comments(first: 100, after: $comments) { ${PAGE_INFO} nodes { ${COMMENT_FIELDS} } }
        reviewThreads(first: 100, after: $threads) {
          ${PAGE_INFO}
          nodes { comments(first: 1) { nodes { ${COMMENT_FIELDS} } } }
        }
      }
    }
  }`;

interface CommentFields {
  fullDatabaseId: string;
  body: string;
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
      comments: Page<CommentFields>;
      reviewThreads: Page<{ comments: { nodes: CommentFields[] } }>;
    };
  };
}

export async function readConversation(
  github: GitHub,
  { repository, number }: PullAddress,
): Promise<Conversation> {
  const conversation: Conversation = { head: "", comments: [], threadOpeners: [] };
  const cursors: Record<"comments" | "threads", string | null> = { comments: null, threads: null };
  for (let hasMore = true; hasMore;) {
    const answer = await github.query<Answer>(QUERY, { ...repository, number, ...cursors });
    const { headRefOid, comments, reviewThreads } = answer.repository.pullRequest;
    conversation.head = headRefOid;
    conversation.comments.push(...comments.nodes.map(commentOf));
    conversation.threadOpeners.push(
      ...reviewThreads.nodes.flatMap((thread) => thread.comments.nodes.map(commentOf)),
    );
    cursors.comments = comments.pageInfo.endCursor ?? cursors.comments;
    cursors.threads = reviewThreads.pageInfo.endCursor ?? cursors.threads;
    hasMore = comments.pageInfo.hasNextPage || reviewThreads.pageInfo.hasNextPage;
  }
  return conversation;
}

function commentOf({
  fullDatabaseId,
  body,
  viewerDidAuthor,
  author,
  editor,
}: CommentFields): PostedComment {
  const isTampered =
    editor !== null && (editor.login !== author?.login || editor.__typename !== author.__typename);
  return { id: fullDatabaseId, body, isOurs: viewerDidAuthor, isTampered };
}
