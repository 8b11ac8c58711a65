import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";

export type Dialect = "sqlite" | "postgres";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const primary = (column: ColumnDefinitionBuilder) => column.primaryKey();
const childOf = (parent: string) => (column: ColumnDefinitionBuilder) =>
  column.references(`${parent}.id`).onDelete("cascade");

export async function createFirstSchema(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const table = (name: string) => db.schema.createTable(name);
  const index = (name: string, columns: string[]) =>
    db.schema
      .createIndex(`${name}_by_${columns.join("_")}`)
      .on(name)
      .columns(columns);
  const pullTable = (name: string) =>
    table(name)
      .addColumn("repository_id", "bigint", required)
      .addColumn("number", "integer", required)
      .addForeignKeyConstraint(
        `${name}_pull`,
        ["repository_id", "number"],
        "pulls",
        ["repository_id", "number"],
        (key) => key.onDelete("cascade"),
      );
  const serial = dialect === "sqlite" ? "integer" : "bigserial";
  const counted = (column: ColumnDefinitionBuilder) =>
    dialect === "sqlite" ? column.primaryKey().autoIncrement() : column.primaryKey();

  const statements = [
    table("installations")
      .addColumn("id", "bigint", primary)
      .addColumn("account", "text", required)
      .addColumn("paused_until", "text")
      .addColumn("last_event", "text")
      .addColumn("last_event_at", "text"),

    table("repositories")
      .addColumn("id", "bigint", primary)
      .addColumn("installation_id", "bigint", (column) =>
        required(childOf("installations")(column)),
      )
      .addColumn("owner", "text", required)
      .addColumn("name", "text", required)
      .addColumn("is_private", "integer", required),
    index("repositories", ["installation_id"]),

    table("pulls")
      .addColumn("repository_id", "bigint", (column) => required(childOf("repositories")(column)))
      .addColumn("number", "integer", required)
      .addColumn("title", "text", required)
      .addColumn("url", "text", required)
      .addColumn("author", "text")
      .addColumn("state", "text", required)
      .addColumn("is_draft", "integer", required)
      .addColumn("head", "text", required)
      .addColumn("opened_at", "text", required)
      .addColumn("updated_at", "text", required)
      .addColumn("closed_at", "text")
      .addColumn("result", "text")
      .addColumn("reviewed_head", "text")
      .addColumn("reviewed_at", "text")
      .addColumn("verdict", "text")
      .addColumn("is_complete", "integer")
      .addColumn("agent", "text")
      .addColumn("published_head", "text")
      .addColumn("pins", "text")
      .addColumn("handed_back_by", "text")
      .addColumn("handed_back_head", "text")
      .addPrimaryKeyConstraint("pulls_key", ["repository_id", "number"]),
    index("pulls", ["repository_id", "state"]),

    pullTable("showings")
      .addColumn("id", serial, counted)
      .addColumn("shown", "text", required)
      .addColumn("since", "text", required),
    index("showings", ["repository_id", "number"]),

    pullTable("findings")
      .addColumn("digest", "text", required)
      .addColumn("rule", "text", required)
      .addColumn("level", "text", required)
      .addColumn("agent", "text")
      .addColumn("first_seen_at", "text", required)
      .addColumn("outcome", "text", required)
      .addColumn("outcome_at", "text", required)
      .addPrimaryKeyConstraint("findings_key", ["repository_id", "number", "digest"]),

    pullTable("decisions")
      .addColumn("id", serial, counted)
      .addColumn("source", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("decided_by", "text", required)
      .addColumn("decided_at", "text", required)
      .addColumn("decision", "text", required)
      .addUniqueConstraint("decisions_source", ["repository_id", "number", "source"]),

    table("sessions")
      .addColumn("id_hash", "text", primary)
      .addColumn("user_id", "bigint", required)
      .addColumn("login", "text", required)
      .addColumn("sealed", "text", required)
      .addColumn("expires_at", "text", required),

    table("jobs")
      .addColumn("id", serial, counted)
      .addColumn("lane", "text", required)
      .addColumn("installation_id", "bigint", childOf("installations"))
      .addColumn("repository_id", "bigint", childOf("repositories"))
      .addColumn("job", "text", required)
      .addColumn("turn", "integer", required)
      .addColumn("attempts", "integer", required)
      .addColumn("last_error", "text")
      .addColumn("created_at", "text", required)
      .addColumn("due_at", "text", required),
    index("jobs", ["lane"]),
    index("jobs", ["turn"]),
    index("jobs", ["installation_id", "turn"]),

    table("notes").addColumn("name", "text", primary).addColumn("value", "text", required),
  ];

  for (const statement of statements) await statement.execute();
  for (const statement of APPEND_ONLY[dialect]) await statement.execute(db);
}

const APPEND_ONLY = {
  sqlite: [
    sql`create trigger decisions_append_only before update on decisions
        begin select raise(abort, 'Decisions are append-only.'); end`,
  ],
  postgres: [
    sql`create function refuse_decision_update() returns trigger language plpgsql
        as $$ begin raise exception 'Decisions are append-only.'; end $$`,
    sql`create trigger decisions_append_only before update on decisions
        for each row execute function refuse_decision_update()`,
  ],
};
