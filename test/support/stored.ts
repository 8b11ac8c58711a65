import type { Database } from "../../app/store/schema.js";
import { saveInstallation, saveRepository } from "../../app/store/installations.js";
import { savePull } from "../../app/store/pulls.js";
import type { PullStatus } from "../../github/pull-status.js";

export const OPEN_PULL: PullStatus = {
  number: 1,
  title: "Retry with back-off",
  url: "https://github.invalid/example-org/project/pull/1",
  author: "contributor",
  state: "open",
  isDraft: false,
  head: "a".repeat(40),
  openedAt: "2026-06-01T09:00:00Z",
  updatedAt: "2026-06-01T09:00:00Z",
  closedAt: null,
};

/** Stores an installation with one repository and one pull request. Real ids exceed 32 bits. */
export async function storeInstallation(db: Database, ordinal: number) {
  const installationId = 5_000_000_000 + ordinal;
  const repositoryId = 6_000_000_000 + ordinal;
  const name = { owner: `owner-${ordinal}`, repo: "project" };
  await saveInstallation(db, { id: installationId, account: name.owner }, "pull_request.opened");
  await saveRepository(db, { id: repositoryId, installationId, name, isPrivate: true });
  await savePull(db, repositoryId, OPEN_PULL);
  return { installationId, repositoryId, number: OPEN_PULL.number };
}
