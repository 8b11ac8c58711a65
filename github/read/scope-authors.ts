import { compareText } from "../../core/collections.js";
import { withUnixLineEndings } from "../../core/prose.js";
import { scopeFencesOf } from "../../core/scope/declarations.js";
import { type Actor, ACTOR_FIELDS, areMaintainers } from "../accounts.js";
import type { GitHub } from "../client.js";
import type { IssueFields } from "./issue.js";
import { parseRepositoryName, type PullRequest } from "./pull-request.js";

/** GitHub keeps the original and the latest 99 edits. */
const EDITS_QUERY = `
  query IssueEdits($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      issue(number: $number) {
        userContentEdits(first: 100) { nodes { editedAt diff editor { ${ACTOR_FIELDS} } } }
      }
    }
  }`;

interface Revision {
  editedAt: string;
  /** The whole body after the edit. Null if someone deleted this revision. */
  diff: string | null;
  editor: Actor | null;
}

/** Whether a maintainer of the pull request's repository wrote the issue's scope blocks. */
export async function isScopedByMaintainer(
  github: GitHub,
  pull: PullRequest,
  issue: IssueFields,
): Promise<boolean> {
  if (blocksOf(issue.body) === "") return false;
  const writers =
    issue.lastEditedAt === null
      ? [issue.author]
      : writersOf(issue, await readRevisions(github, issue));
  return areMaintainers(github, pull, writers);
}

function blocksOf(body: string): string {
  return scopeFencesOf(withUnixLineEndings(body))
    .map(({ content }) => content)
    .join("\n");
}

/** Who gave the blocks their present form. Where history is missing, everyone who might have. */
function writersOf(issue: IssueFields, newestFirst: Revision[]): (Actor | null)[] {
  const present = blocksOf(issue.body);
  const firstOther = newestFirst.findIndex(
    ({ diff }) => diff !== null && blocksOf(diff) !== present,
  );
  const since = firstOther === -1 ? newestFirst : newestFirst.slice(0, firstOther);
  const oldest = since.at(-1);
  if (!oldest) return [null];

  const isWhole = since.every(({ diff }) => diff !== null);
  const editors = isWhole ? [oldest.editor] : since.map(({ editor }) => editor);
  return firstOther === -1 ? [...editors, issue.author] : editors;
}

async function readRevisions(
  github: GitHub,
  { repository, number }: IssueFields,
): Promise<Revision[]> {
  const answer = await github.query<{
    repository: { issue: { userContentEdits: { nodes: Revision[] } } };
  }>(EDITS_QUERY, {
    ...parseRepositoryName(repository.nameWithOwner),
    number,
  });
  return answer.repository.issue.userContentEdits.nodes.toSorted((first, second) =>
    compareText(second.editedAt, first.editedAt),
  );
}
