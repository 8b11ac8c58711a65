import type { Commit } from "../../core/change.js";
import { LIMITS } from "../../core/limits.js";
import type { GitHub } from "../client.js";
import type { PullRequest } from "./pull-request.js";

/** A pull request lists no more. A comparison does, but without signers. */
const LISTED_COMMITS = 250;
const PAGE_SIZE = 100;

export const COMMIT_PAGE_FIELDS = `
  pageInfo { hasNextPage endCursor }
  nodes {
    commit {
      oid message
      author { name email }
      committer { name email }
      parents(first: 8) { nodes { oid } }
      signature { isValid signer { login databaseId } }
    }
  }`;

type Identity = { name?: string | null; email?: string | null } | null;

interface CommitFields {
  oid: string;
  message: string;
  author: Identity;
  committer: Identity;
  parents: { nodes: { oid: string }[] };
  signature: {
    isValid: boolean;
    signer: { login: string; databaseId: number | null } | null;
  } | null;
}

export interface CommitPage {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: { commit: CommitFields }[];
}

const NEXT_PAGE = `
  query Commits($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) { commits(first: ${PAGE_SIZE}, after: $after) { ${COMMIT_PAGE_FIELDS} } }
    }
  }`;

/** The pull request's own commits, oldest first. Fewer than `total` past Remit's limit. */
export function readCommits(github: GitHub, pull: PullRequest, total: number): Promise<Commit[]> {
  return total > LISTED_COMMITS ? readCompared(github, pull, total) : readListed(github, pull);
}

async function readListed(
  github: GitHub,
  { repository, number, firstCommits }: PullRequest,
): Promise<Commit[]> {
  let page = firstCommits;
  const nodes = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    const variables = { ...repository, number, after: page.pageInfo.endCursor };
    const answer = await github.query<{ repository: { pullRequest: { commits: CommitPage } } }>(
      NEXT_PAGE,
      variables,
    );
    page = answer.repository.pullRequest.commits;
    nodes.push(...page.nodes);
  }
  return nodes.map(({ commit }) => commitOf(commit));
}

async function readCompared(github: GitHub, pull: PullRequest, total: number): Promise<Commit[]> {
  const commits: Commit[] = [];
  for (let page = 1; page <= Math.ceil(Math.min(total, LIMITS.commits) / PAGE_SIZE); page++) {
    const { data } = await compare(github, pull, { page, per_page: PAGE_SIZE });
    for (const { sha, commit, parents } of data.commits) {
      const nodes = parents.map((parent) => ({ oid: parent.sha }));
      commits.push(commitOf({ ...commit, oid: sha, parents: { nodes }, signature: null }));
    }
  }
  return commits;
}

export async function readComparison(
  github: GitHub,
  pull: PullRequest,
): Promise<{ mergeBase: string; commitCount: number }> {
  const { data } = await compare(github, pull, { page: 1, per_page: 1 });
  return { mergeBase: data.merge_base_commit.sha, commitCount: data.total_commits };
}

function compare(github: GitHub, pull: PullRequest, paging: { page: number; per_page: number }) {
  const basehead = `${pull.comparedBase}...${pull.head}`;
  return github.api.rest.repos.compareCommitsWithBasehead({
    ...pull.repository,
    basehead,
    ...paging,
  });
}

function commitOf({ oid, message, author, committer, parents, signature }: CommitFields): Commit {
  const identityOf = (identity: Identity) => ({
    name: identity?.name ?? "",
    email: identity?.email ?? "",
  });
  const signer = signature?.isValid ? signature.signer : null;
  return {
    sha: oid,
    parents: parents.nodes.map((parent) => parent.oid),
    author: identityOf(author),
    committer: identityOf(committer),
    message,
    signer: signer && {
      login: signer.login.replace(/\[bot\]$/, ""),
      id: signer.databaseId,
      isBot: signer.login.endsWith("[bot]"),
    },
  };
}
