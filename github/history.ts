import { subjectLineOf } from "../core/change.js";
import { HISTORY, isRecent, type PastCommit } from "../core/source.js";
import { allAnswered, queryBatch } from "./batches.js";
import type { GitHub, RepositoryName } from "./client.js";

const COMMIT_FIELDS = "oid message committedDate parents(first: 2) { nodes { oid } }";

interface CommitFields {
  oid: string;
  message: string;
  committedDate: string;
  parents: { nodes: { oid: string }[] };
}

type Histories = { committedDate: string } & Partial<
  Record<`p${number}`, { nodes: CommitFields[] }>
>;

interface Answer {
  repository: { object: Histories | null };
}

/** One request, however many paths there are, unless GitHub cannot finish it. */
export async function listHistory(
  github: GitHub,
  repository: RepositoryName,
  commit: string,
  paths: readonly string[],
): Promise<PastCommit[][]> {
  const histories = await queryBatch(github, paths, {
    requestFor: (batch) => historyRequest(repository, commit, batch),
    answersIn({ repository: { object } }: Answer, batch) {
      if (!object) throw new Error(`GitHub has no commit ${commit}.`);
      return batch.map((_, index) => recentCommits(object, index));
    },
  });
  return allAnswered(histories);
}

/** Paths travel as variables, never as query text. */
function historyRequest({ owner, repo }: RepositoryName, commit: string, paths: string[]) {
  const aliases = paths.map((_, index) => `p${index}`);
  const historyOf = (alias: string) =>
    `${alias}: history(path: $${alias}, first: ${HISTORY.commitsPerFile}) { nodes { ${COMMIT_FIELDS} } }`;
  const query = `
    query History($owner: String!, $repo: String!, $commit: String!, ${aliases.map((alias) => `$${alias}: String!`).join(", ")}) {
      repository(owner: $owner, name: $repo) {
        object(expression: $commit) { ... on Commit { committedDate ${aliases.map(historyOf).join("\n")} } }
      }
    }`;
  const values = Object.fromEntries(aliases.map((alias, index) => [alias, paths[index]]));
  return { query, variables: { owner, repo, commit, ...values } };
}

function recentCommits(histories: Histories, index: number): PastCommit[] {
  const now = Date.parse(histories.committedDate);
  return (histories[`p${index}`]?.nodes ?? [])
    .filter(({ committedDate }) => isRecent(Date.parse(committedDate), now))
    .flatMap(pastCommitOf);
}

function pastCommitOf(commit: CommitFields): PastCommit[] {
  const [parent, another] = commit.parents.nodes;
  return parent && !another
    ? [{ sha: commit.oid, parent: parent.oid, subject: subjectLineOf(commit) }]
    : [];
}
