import type { Account } from "../../core/change.js";
import { RemitError } from "../../core/errors.js";
import { RULES_FOLDER } from "../../core/policy/rule-files.js";
import { accountOfActor, type Actor, ACTOR_FIELDS } from "../accounts.js";
import type { GitHub, RepositoryName } from "../client.js";
import { COMMIT_PAGE_FIELDS, type CommitPage } from "./commits.js";
import { ISSUE_FIELDS, type IssueFields, MOST_ISSUES } from "./issue.js";

export interface PullAddress {
  repository: RepositoryName;
  number: number;
}

export interface PullRequest extends PullAddress {
  url: string;
  isOpen: boolean;
  title: string;
  description: string;
  opener: Account | null;
  head: string;
  branch: string;
  /** Null once a fork is deleted. */
  headRepository: RepositoryName | null;
  /** The base as GitHub last compared it, which its list of files rests on. */
  comparedBase: string;
  baseTip: string;
  /** What the folder of custom rules holds at that tip. Null once the base branch is deleted. */
  rulePaths: string[] | null;
  changedFiles: number;
  firstCommits: CommitPage;
  linkedIssues: IssueFields[];
  /** The owner's `.github` repository, where the token can see one. */
  organisationRepository: { tip: string; isPrivate: boolean; rulePaths: string[] } | null;
}

/** Custom rules are looked for here, so that a repository with none pays no request for them. */
const TIP_FIELDS = `target {
  oid
  ... on Commit { file(path: "${RULES_FOLDER}") { object { ... on Tree { entries { name } } } } }
}`;

const QUERY = `
  query PullRequest($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        url state title body changedFiles
        author { ${ACTOR_FIELDS} }
        headRefOid headRefName headRepository { nameWithOwner }
        baseRefOid baseRef { ${TIP_FIELDS} }
        commits(first: 100) { ${COMMIT_PAGE_FIELDS} }
        closingIssuesReferences(first: ${MOST_ISSUES}) { nodes { ${ISSUE_FIELDS} } }
      }
    }
    organisation: repository(owner: $owner, name: ".github") {
      isPrivate
      defaultBranchRef { ${TIP_FIELDS} }
    }
  }`;

type Folder = { object: { entries?: { name: string }[] | null } | null } | null;
type Ref = { target: { oid: string; file?: Folder } } | null;

interface Answer {
  repository: {
    pullRequest: {
      url: string;
      state: string;
      title: string;
      body: string;
      changedFiles: number;
      author: Actor | null;
      headRefOid: string;
      headRefName: string;
      headRepository: { nameWithOwner: string } | null;
      baseRefOid: string;
      baseRef: Ref;
      commits: CommitPage;
      closingIssuesReferences: { nodes: (IssueFields | null)[] } | null;
    } | null;
  } | null;
  organisation: { isPrivate: boolean; defaultBranchRef: Ref } | null;
}

export async function readPullRequest(
  github: GitHub,
  { repository, number }: PullAddress,
): Promise<PullRequest> {
  const answer = await github.queryWhatIsVisible<Answer>(QUERY, { ...repository, number });
  const pull = answer.repository?.pullRequest;
  if (!pull) {
    throw new RemitError(
      `GitHub shows no pull request ${number} in ${repository.owner}/${repository.repo}.`,
      "Check the address, and that the token may read the repository's contents and pull requests.",
    );
  }

  const organisationTip =
    repository.repo === ".github" ? undefined : answer.organisation?.defaultBranchRef?.target.oid;
  return {
    repository,
    number,
    url: pull.url,
    isOpen: pull.state === "OPEN",
    title: pull.title,
    description: pull.body,
    opener: accountOfActor(pull.author),
    head: pull.headRefOid,
    branch: pull.headRefName,
    headRepository: pull.headRepository && parseRepositoryName(pull.headRepository.nameWithOwner),
    comparedBase: pull.baseRefOid,
    baseTip: pull.baseRef?.target.oid ?? pull.baseRefOid,
    rulePaths: pull.baseRef && rulePathsAt(pull.baseRef),
    changedFiles: pull.changedFiles,
    firstCommits: pull.commits,
    linkedIssues: (pull.closingIssuesReferences?.nodes ?? []).filter((issue) => issue !== null),
    organisationRepository: organisationTip
      ? {
          tip: organisationTip,
          isPrivate: answer.organisation?.isPrivate ?? true,
          rulePaths: rulePathsAt(answer.organisation?.defaultBranchRef ?? null),
        }
      : null,
  };
}

function rulePathsAt(ref: Ref): string[] {
  return ref?.target.file?.object?.entries?.map(({ name }) => `${RULES_FOLDER}/${name}`) ?? [];
}

export function parseRepositoryName(nameWithOwner: string): RepositoryName {
  const [owner = "", repo = ""] = nameWithOwner.split("/");
  return { owner, repo };
}

export async function readHead(
  github: GitHub,
  { repository, number }: PullAddress,
): Promise<string> {
  const query = `
    query Head($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { headRefOid } }
    }`;
  const answer = await github.query<{ repository: { pullRequest: { headRefOid: string } } }>(
    query,
    { ...repository, number },
  );
  return answer.repository.pullRequest.headRefOid;
}
