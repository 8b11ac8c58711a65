import type { Installation, InstalledRepository } from "../../github/installations.js";
import { type Database, flagOf, timeOf } from "./schema.js";

export interface StoredRepository extends InstalledRepository {
  installationId: number;
}

/** `event` names the webhook that told of it, if one did. */
export async function saveInstallation(
  db: Database,
  { id, account }: Installation,
  event?: string,
): Promise<void> {
  const columns = { account, ...(event && { last_event: event, last_event_at: timeOf() }) };
  await db
    .insertInto("installations")
    .values({ id, ...columns })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(columns))
    .execute();
}

export async function findAccount(db: Database, installationId: number): Promise<string | null> {
  const row = await db
    .selectFrom("installations")
    .select("account")
    .where("id", "=", installationId)
    .executeTakeFirst();
  return row?.account ?? null;
}

export async function listInstallationIds(db: Database): Promise<number[]> {
  return (await db.selectFrom("installations").select("id").execute()).map(({ id }) => id);
}

/** With it go its repositories, pull requests, findings, decisions and jobs. */
export async function deleteInstallation(db: Database, id: number): Promise<void> {
  await db.deleteFrom("installations").where("id", "=", id).execute();
}

export async function saveRepository(db: Database, repository: StoredRepository): Promise<void> {
  const columns = {
    installation_id: repository.installationId,
    owner: repository.name.owner,
    name: repository.name.repo,
    is_private: flagOf(repository.isPrivate),
  };
  await db
    .insertInto("repositories")
    .values({ id: repository.id, ...columns })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(columns))
    .execute();
}

export async function findRepository(db: Database, id: number): Promise<StoredRepository | null> {
  const row = await db
    .selectFrom("repositories")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) return null;
  return {
    id,
    installationId: row.installation_id,
    name: { owner: row.owner, repo: row.name },
    isPrivate: row.is_private === 1,
  };
}

export async function listRepositoryIds(db: Database, installationId: number): Promise<number[]> {
  const rows = await db
    .selectFrom("repositories")
    .select("id")
    .where("installation_id", "=", installationId)
    .execute();
  return rows.map(({ id }) => id);
}

/** A repository that has since moved to another installation is left alone. */
export async function deleteRepository(
  db: Database,
  { id, installationId }: Pick<StoredRepository, "id" | "installationId">,
): Promise<void> {
  await db
    .deleteFrom("repositories")
    .where((eb) => eb.and({ id, installation_id: installationId }))
    .execute();
}
