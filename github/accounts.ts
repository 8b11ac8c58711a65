import type { Account } from "../core/change.js";
import { unique } from "../core/collections.js";
import { canWrite, type Permission } from "../core/triage/authorise.js";
import { type GitHub, type RepositoryName, statusOf } from "./client.js";

export const ACTOR_FIELDS = "__typename login ... on User { databaseId } ... on Bot { databaseId }";

export interface Actor {
  __typename: string;
  login: string;
  databaseId?: number | null;
}

export function accountOfActor(actor: Actor | null): Account | null {
  return (
    actor && { login: actor.login, id: actor.databaseId ?? null, isBot: actor.__typename === "Bot" }
  );
}

export function accountOfUser({
  login,
  id,
  type,
}: {
  login: string;
  id: number;
  type: string;
}): Account {
  return { login: login.replace(/\[bot\]$/, ""), id, isBot: type === "Bot" };
}

/** The real permission. `author_association` hides private members, so it is never used. */
export async function permissionOf(
  github: GitHub,
  repository: RepositoryName,
  username: string,
): Promise<Permission> {
  try {
    const { data } = await github.api.rest.repos.getCollaboratorPermissionLevel({
      ...repository,
      username,
    });
    return data.permission as Permission;
  } catch (error) {
    if (statusOf(error) === 404) return "none";
    throw error;
  }
}

/**
 * Whether each is a person with write permission. The pull request's own author does not count,
 * since the agent may hold that person's token.
 */
export async function areMaintainers(
  github: GitHub,
  { repository, opener }: { repository: RepositoryName; opener: Account | null },
  actors: (Actor | null)[],
): Promise<boolean> {
  const logins = unique(actors.map((actor) => (actor?.__typename === "User" ? actor.login : null)));
  const verdicts = logins.map(
    async (login) =>
      login !== null &&
      login !== opener?.login &&
      canWrite(await permissionOf(github, repository, login)),
  );
  return (await Promise.all(verdicts)).every(Boolean);
}
