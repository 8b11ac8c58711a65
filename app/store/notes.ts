import type { Database } from "./schema.js";

type NoteName = "app-id" | "deliveries-checked-at" | "write-test";

export async function readNote(db: Database, name: NoteName): Promise<string | null> {
  const row = await db
    .selectFrom("notes")
    .select("value")
    .where("name", "=", name)
    .executeTakeFirst();
  return row?.value ?? null;
}

export async function writeNote(db: Database, name: NoteName, value: string): Promise<void> {
  await db
    .insertInto("notes")
    .values({ name, value })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
    .execute();
}
