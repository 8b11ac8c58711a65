import type { Account } from "../model/accounts.js";
import type { Activity, Repository } from "../model/repository.js";
import { WORLD_CREATED_AT } from "../model/world.js";
import { linkFields, nodeId, userView } from "./accounts.js";

const REPOSITORY_LINKS = `archive assignees blobs branches collaborators comments commits compare
  contents contributors deployments downloads events forks git_commits git_refs git_tags hooks
  issue_comment issue_events issues keys labels languages merges milestones notifications pulls
  releases stargazers statuses subscribers subscription tags teams trees clone git ssh svn`;

const UNUSED_FIELDS = {
  description: null,
  homepage: null,
  language: null,
  license: null,
  mirror_url: null,
  archived: false,
  disabled: false,
  has_issues: true,
  has_discussions: false,
  has_downloads: false,
  has_pages: false,
  has_projects: false,
  has_wiki: false,
  forks: 0,
  forks_count: 0,
  network_count: 0,
  open_issues: 0,
  open_issues_count: 0,
  size: 0,
  stargazers_count: 0,
  subscribers_count: 0,
  watchers: 0,
  watchers_count: 0,
  created_at: WORLD_CREATED_AT,
  updated_at: WORLD_CREATED_AT,
  pushed_at: WORLD_CREATED_AT,
};

export function repositoryView(repository: Repository) {
  return {
    id: repository.id,
    node_id: nodeId("Repository", repository.id),
    name: repository.name,
    full_name: repository.fullName,
    owner: userView(repository.world, repository.owner),
    private: repository.isPrivate,
    visibility: repository.isPrivate ? "private" : "public",
    fork: repository.parent !== undefined,
    default_branch: repository.defaultBranch,
    url: repository.apiUrl,
    html_url: repository.htmlUrl,
    ...linkFields(repository.apiUrl, REPOSITORY_LINKS),
    ...UNUSED_FIELDS,
  };
}

export function activityView(repository: Repository, activity: Activity) {
  return {
    id: activity.id,
    node_id: nodeId("Activity", activity.id),
    activity_type: activity.type,
    ref: `refs/heads/${activity.branch}`,
    before: activity.before,
    after: activity.after,
    timestamp: activity.timestamp,
    actor: userView(repository.world, activity.actor),
  };
}

/** Never MEMBER: the stand-in behaves as if all organisation membership were private. */
export function authorAssociation(repository: Repository, account: Account): string {
  if (account === repository.owner) return "OWNER";
  if (!repository.roleOf(account)) return "NONE";
  return repository.owner.type === "Organization" ? "CONTRIBUTOR" : "COLLABORATOR";
}
