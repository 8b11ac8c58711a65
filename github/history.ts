import { subjectOf } from "../core/change.js";
import { HISTORY, isRecent, type PastCommit } from "../core/source.js";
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

/** One request, however many paths there are. They travel as variables, never as query text. */
export async function listHistory(
  github: GitHub,
  { owner, repo }: RepositoryName,
  commit: string,
  paths: readonly string[],
): Promise<PastCommit[][]> {
  const aliases = paths.map((_, index) => `p${index}` as const);
  const historyOf = (alias: string) =>
    `${alias}: history(path: $${alias}, first: ${HISTORY.commitsPerFile}) { nodes { ${COMMIT_FIELDS} } }`;
  const query = `
    query History($owner: String!, $repo: String!, $commit: String!, ${aliases.map((alias) => `$${alias}: String!`).join(", ")}) {
      repository(owner: $owner, name: $repo) {
        object(expression: $commit) { ... on Commit { committedDate ${aliases.map(historyOf).join("\n")} } }
      }
    }`;
  const { repository } = await github.query<{ repository: { object: Histories | null } }>(query, {
    owner,
    repo,
    commit,
    ...Object.fromEntries(aliases.map((alias, index) => [alias, paths[index]])),
  });
  const histories = repository.object;
  if (!histories) throw new Error(`GitHub has no commit ${commit}.`);

  const now = Date.parse(histories.committedDate);
  return aliases.map((alias) =>
    (histories[alias]?.nodes ?? [])
      .filter(({ committedDate }) => isRecent(Date.parse(committedDate), now))
      .flatMap(pastCommitOf),
  );
}

function pastCommitOf(commit: CommitFields): PastCommit[] {
  const [parent, another] = commit.parents.nodes;
  return parent && !another
    ? [{ sha: commit.oid, parent: parent.oid, subject: subjectOf(commit) }]
    : [];
}
