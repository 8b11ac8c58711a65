import { groupBy } from "../../core/collections.js";
import { describeError } from "../../core/errors.js";
import { count } from "../../core/prose.js";
import type { Unread } from "../../core/result.js";
import { closingReferences } from "../../core/task/closing-references.js";
import { buildTask, type TaskStatement } from "../../core/task/task.js";
import type { GitHub } from "../client.js";
import { ISSUE_FIELDS, type IssueFields, MOST_ISSUES } from "./issue.js";
import { parseRepositoryName, type PullRequest } from "./pull-request.js";
import { isScopedByMaintainer } from "./scope-authors.js";

export interface LinkedTask {
  statements: TaskStatement[];
  notices: string[];
  gaps: Unread[];
}

interface IssueAddress {
  repository: string;
  number: number;
}

/** The issues that a pull request closes, as far as its readers could see them too. */
export async function readLinkedTask(github: GitHub, pull: PullRequest): Promise<LinkedTask> {
  const home = `${pull.repository.owner}/${pull.repository.repo}`.toLowerCase();
  const isAtHome = (issue: IssueFields) => issue.repository.nameWithOwner.toLowerCase() === home;
  // The token reaches further than the pull request's audience.
  const isVisible = (issue: IssueFields) => isAtHome(issue) || !issue.repository.isPrivate;

  try {
    const named = namedIssues(pull, home);
    const linked = new Set(pull.linkedIssues.map(keyOfIssue));
    const unlinked = named.filter((address) => !linked.has(keyOf(address))).slice(0, MOST_ISSUES);
    const issues = [...pull.linkedIssues, ...(await readIssues(github, unlinked, home))].filter(
      isVisible,
    );

    const statements = issues.map(async (issue): Promise<TaskStatement> => ({
      kind: "issue",
      label: `${isAtHome(issue) ? "" : issue.repository.nameWithOwner}#${issue.number}`,
      title: issue.title,
      text: issue.body,
      author: issue.author?.login ?? null,
      byMaintainer: await isScopedByMaintainer(github, pull, issue),
    }));
    const used = new Set(issues.map(keyOfIssue));
    const unused = named.filter((address) => !used.has(keyOf(address))).length;
    return { statements: await Promise.all(statements), notices: describeUnused(unused), gaps: [] };
  } catch (error) {
    const reason = `GitHub did not give them, or who wrote their scope: ${describeError(error)}`;
    return { statements: [], notices: [], gaps: [{ path: "the linked issues", reason }] };
  }
}

/** The same words for a private issue as for a missing one, so that the notice tells neither. */
function describeUnused(issues: number): string[] {
  if (issues === 0) return [];
  const rule = `Remit reads up to ${MOST_ISSUES} issues, and only in this repository or a public one`;
  return [`${count(issues, "closing reference")} did not count towards the task: ${rule}.`];
}

function namedIssues({ title, description, url }: PullRequest, home: string): IssueAddress[] {
  const ownAccount = buildTask({ title, description }).description;
  const addresses = closingReferences(`${title}\n\n${ownAccount}`, new URL(url).host).map(
    ({ repository, number }) => ({
      repository: repository ?? home,
      number,
    }),
  );
  return [...groupBy(addresses, keyOf).values()].map(([first]) => first);
}

function keyOf({ repository, number }: IssueAddress): string {
  return `${repository.toLowerCase()}#${number}`;
}

function keyOfIssue({ repository, number }: IssueFields): string {
  return keyOf({ repository: repository.nameWithOwner, number });
}

const ISSUE_QUERY = `
  query Issue($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { issue(number: $number) { ${ISSUE_FIELDS} } }
  }`;

async function readIssues(
  github: GitHub,
  addresses: IssueAddress[],
  home: string,
): Promise<IssueFields[]> {
  const answers = addresses.map(({ repository, number }) =>
    github.queryWhatIsVisible<{ repository: { issue: IssueFields | null } | null }>(
      ISSUE_QUERY,
      {
        ...parseRepositoryName(repository),
        number,
      },
      // An issue here that the token may not read could hold a maintainer's scope.
      repository.toLowerCase() === home ? ["NOT_FOUND"] : undefined,
    ),
  );
  return (await Promise.all(answers)).flatMap((answer) => answer.repository?.issue ?? []);
}
