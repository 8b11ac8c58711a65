import { FileStore } from "../../core/file-store.js";
import type { PolicyFile } from "../../core/policy/load.js";
import { readRuleFiles } from "../../core/policy/rule-files.js";
import type { GitHub } from "../client.js";
import { GitHubSource } from "../source.js";
import type { PullRequest } from "./pull-request.js";

/** The organisation's custom rule files, and then the base's. With none, it makes no request. */
export async function readPullRuleFiles(
  github: GitHub,
  pull: PullRequest,
  store: FileStore,
): Promise<PolicyFile[]> {
  const paths =
    pull.rulePaths ?? (await store.listTree(pull.baseTip)).entries.map(({ path }) => path);
  const layers = await Promise.all([
    readOrganisationRuleFiles(github, pull),
    readRuleFiles(store, pull.baseTip, paths),
  ]);
  return layers.flat();
}

async function readOrganisationRuleFiles(
  github: GitHub,
  { organisationRepository, repository: { owner } }: PullRequest,
): Promise<PolicyFile[]> {
  if (!organisationRepository) return [];
  const { tip, isPrivate, rulePaths } = organisationRepository;
  const store = new FileStore(new GitHubSource(github, { owner, repo: ".github" }));
  const files = await readRuleFiles(store, tip, rulePaths);
  return files.map((file) => ({ ...file, label: `${owner}/.github:${file.label}`, isPrivate }));
}
