import type { Account } from "../core/change.js";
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

export type Permission = "admin" | "write" | "read" | "none";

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

export function canWrite(permission: Permission): boolean {
  return permission === "admin" || permission === "write";
}
