import type { Kysely } from "kysely";

/** Lets the queue find results with unchecked source without reading every result. */
export async function addUncheckedFiles(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("pulls").addColumn("unchecked_files", "integer").execute();
}
