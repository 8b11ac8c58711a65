import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder) => column.notNull();

const TRAITS = [
  ...["repository_id", "listed_until", "agent", "state", "standing", "lane", "is_current"],
  ...["is_with_author", "is_unchecked", "needless_from", "is_duplicate", "is_colliding"],
  ...["place", "number"],
];

/** Lets SQL filter, count and page the queue. The new tables are filled when the store is opened. */
export async function addListings(db: Kysely<unknown>): Promise<void> {
  const pullTable = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn("repository_id", "bigint", required)
      .addColumn("number", "integer", required)
      .addForeignKeyConstraint(
        `${name}_pull`,
        ["repository_id", "number"],
        "pulls",
        ["repository_id", "number"],
        (key) => key.onDelete("cascade"),
      );
  const index = (table: string, name: string, columns: string[]) =>
    db.schema.createIndex(`${table}_by_${name}`).on(table).columns(columns);

  const statements = [
    pullTable("listings")
      .addColumn("listed_until", "text", required)
      .addColumn("agent", "text")
      .addColumn("state", "text", required)
      .addColumn("standing", "text")
      .addColumn("lane", "text")
      .addColumn("is_current", "integer", required)
      .addColumn("is_with_author", "integer", required)
      .addColumn("is_unchecked", "integer", required)
      .addColumn("needless_from", "text")
      .addColumn("is_duplicate", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("is_colliding", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("place", "text", required)
      .addColumn("words", "text", required)
      .addPrimaryKeyConstraint("listings_key", ["repository_id", "number"]),
    // Each holds all that a view reads. Only a search needs the larger one.
    index("listings", "traits", TRAITS),
    index("listings", "words", [...TRAITS, "words"]),

    pullTable("marks")
      .addColumn("kind", "text", required)
      .addColumn("value", "text", required)
      .addPrimaryKeyConstraint("marks_key", ["repository_id", "number", "kind", "value"]),
    index("marks", "value", ["kind", "value", "repository_id", "number"]),

    pullTable("ties")
      .addColumn("other", "integer", required)
      .addColumn("kind", "text", required)
      .addColumn("is_duplicate", "integer", required)
      .addPrimaryKeyConstraint("ties_key", ["repository_id", "number", "other", "kind"]),
    index("ties", "other", ["other", "repository_id"]),

    ...["path", "head", "policy"].map((name) =>
      db.schema.alterTable("findings").addColumn(name, "text"),
    ),
    db.schema.alterTable("sessions").addColumn("news", "text"),
  ];
  for (const statement of statements) await statement.execute();
}
