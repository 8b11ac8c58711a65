import { FileStore } from "../../core/file-store.js";
import { type PolicyFile, readPolicyFile } from "../../core/policy/load.js";
import type { GitHub } from "../client.js";
import { GitHubSource } from "../source.js";
import type { PullRequest } from "./pull-request.js";

/** The policy on the default branch of the owner's `.github` repository, if there is one. */
export async function readOrganisationPolicy(
  github: GitHub,
  pull: PullRequest,
): Promise<PolicyFile | null> {
  if (!pull.organisationRepository) return null;
  const { tip, isPrivate } = pull.organisationRepository;
  const { owner } = pull.repository;
  const file = await readPolicyFile(
    new FileStore(new GitHubSource(github, { owner, repo: ".github" })),
    tip,
  );
  return file && { ...file, label: `${owner}/.github:${file.label}`, isPrivate };
}
