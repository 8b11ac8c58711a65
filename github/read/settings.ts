import { describeError } from "../../core/errors.js";
import { FileStore } from "../../core/file-store.js";
import { type PolicyFile, readPolicyFile, unreadPolicy } from "../../core/policy/load.js";
import { readRuleFiles } from "../../core/policy/rule-files.js";
import type { GitHub } from "../client.js";
import { GitHubSource } from "../source.js";
import type { PullRequest } from "./pull-request.js";
import { listSettings, type SettingsListing } from "./settings-listing.js";

/** One repository's policy and custom rules. Where it has neither, reading them makes no request. */
export interface Settings {
  policy: PolicyFile | null;
  ruleFiles: PolicyFile[];
}

export function readBaseSettings(pull: PullRequest, store: FileStore): Promise<Settings> {
  return readSettings(store, pull.baseTip, pull.settings);
}

/** From the default branch of the owner's `.github` repository, if there is one. */
export async function readOrganisationSettings(
  github: GitHub,
  { organisationRepository, repository: { owner } }: PullRequest,
): Promise<Settings> {
  if (!organisationRepository) return { policy: null, ruleFiles: [] };
  const { tip, isPrivate, settings } = organisationRepository;
  const store = new FileStore(new GitHubSource(github, { owner, repo: ".github" }));
  const { policy, ruleFiles } = await readSettings(store, tip, settings);
  const labelOf = (path: string) => `${owner}/.github:${path}`;
  const named = (file: PolicyFile): PolicyFile => ({
    ...file,
    label: labelOf(file.label),
    isPrivate,
    rivals: file.rivals?.map(labelOf),
  });
  return { policy: policy && named(policy), ruleFiles: ruleFiles.map(named) };
}

async function readSettings(
  store: FileStore,
  commit: string,
  listing: SettingsListing,
): Promise<Settings> {
  try {
    const entries = await listSettings(store, listing);
    const [policy, ruleFiles] = await Promise.all([
      readPolicyFile(store, commit, entries),
      readRuleFiles(store, commit, entries),
    ]);
    return { policy, ruleFiles };
  } catch (error) {
    return { policy: unreadPolicy(describeError(error)), ruleFiles: [] };
  }
}
