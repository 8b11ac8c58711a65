import { compareText } from "../../core/collections.js";
import type { TaskDrift } from "../../core/triage/task-drift.js";
import { type Actor, ACTOR_FIELDS, areMaintainers } from "../accounts.js";
import type { GitHub } from "../client.js";
import { parseRepositoryName, type PullRequest } from "../read/pull-request.js";

const EVENT_FIELDS = `createdAt actor { ${ACTOR_FIELDS} }`;
const LAST_EDIT = `lastEditedAt editor { ${ACTOR_FIELDS} }`;

const PULL_QUERY = `
  query PullEditors($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      post: pullRequest(number: $number) {
        ${LAST_EDIT}
        timelineItems(last: 1, itemTypes: [CONNECTED_EVENT, DISCONNECTED_EVENT, RENAMED_TITLE_EVENT]) {
          nodes {
            ... on ConnectedEvent { ${EVENT_FIELDS} }
            ... on DisconnectedEvent { ${EVENT_FIELDS} }
            ... on RenamedTitleEvent { ${EVENT_FIELDS} }
          }
        }
      }
    }
  }`;

const ISSUE_QUERY = `
  query IssueEditors($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      post: issue(number: $number) {
        ${LAST_EDIT}
        timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) {
          nodes { ... on RenamedTitleEvent { ${EVENT_FIELDS} } }
        }
      }
    }
  }`;

interface Edits {
  lastEditedAt: string | null;
  editor: Actor | null;
  timelineItems: { nodes: { createdAt: string; actor: Actor | null }[] };
}

/** Whether maintainers made the last change in every place where the task differs from its pin. */
export async function isDriftByMaintainers(
  github: GitHub,
  pull: PullRequest,
  drift: TaskDrift,
): Promise<boolean> {
  const editors = drift.editedIssues.map((label) => {
    const [repository = "", number] = label.split("#");
    const home = repository === "" ? pull.repository : parseRepositoryName(repository);
    return lastEditorOf(github, ISSUE_QUERY, { ...home, number: Number(number) });
  });
  if (drift.isPullEdited)
    editors.push(lastEditorOf(github, PULL_QUERY, { ...pull.repository, number: pull.number }));
  // A scope can lose its standing with no edit to show for it, and then nobody vouches for that.
  return editors.length > 0 && areMaintainers(github, pull, await Promise.all(editors));
}

async function lastEditorOf(
  github: GitHub,
  query: string,
  variables: object,
): Promise<Actor | null> {
  const { post } = (await github.query<{ repository: { post: Edits } }>(query, variables))
    .repository;
  const edits = [
    { createdAt: post.lastEditedAt ?? "", actor: post.editor },
    ...post.timelineItems.nodes,
  ];
  return (
    edits.sort((first, second) => compareText(second.createdAt, first.createdAt))[0]?.actor ?? null
  );
}
