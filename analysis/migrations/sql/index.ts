/**
 * Reads what SQL does to tables and to access. Only the start of each statement is matched, so
 * what a dialect adds after it does no harm, and statements of other kinds are passed over.
 */
import { UnreadableError } from "../../../core/errors.js";
import type { Operation, Step } from "../operations.js";
import { dropPolicy, grant, policy, rolePowers, routine } from "./access.js";
import { Cursor, splitAt } from "./cursor.js";
import { alterTable, createTable, writeRows } from "./tables.js";
import { printTokens, type Token, tokensOf } from "./tokens.js";

type Reader = (cursor: Cursor) => Step[];

const ofEach =
  (kind: "create-view" | "drop-table" | "drop-schema" | "empty-table"): Reader =>
  (cursor) => {
    cursor.takes("if exists", "if not exists", "only");
    return cursor.names().map((table) => ({ kind, table }));
  };

/** The first row that has the statement's opening words reads the rest. */
const READERS: [openings: string[], read: Reader][] = [
  [["create table", "create unlogged table"], (cursor) => createTable(cursor, false)],
  [["create temp table", "create temporary table"], (cursor) => createTable(cursor, true)],
  [["create view", "create materialized view"], ofEach("create-view")],
  [["drop table"], ofEach("drop-table")],
  [["drop schema", "drop database"], ofEach("drop-schema")],
  [["truncate table", "truncate"], ofEach("empty-table")],
  [
    ["delete from"],
    (cursor) => (cursor.has("where", "using", "limit") ? [] : ofEach("empty-table")(cursor)),
  ],
  [
    ["insert into", "insert ignore into", "insert or ignore into", "update", "with"],
    (cursor) => [writeRows(cursor.name(), cursor)],
  ],
  [["create policy", "alter policy"], policy],
  [["drop policy"], dropPolicy],
  [["grant"], grant],
  [["alter default privileges"], (cursor) => grant(cursor.after("grant") ?? new Cursor([]))],
  [["create role", "alter role", "create user", "alter user"], rolePowers],
  [
    ["create", "create or replace", "alter"].flatMap((verb) => [
      `${verb} function`,
      `${verb} procedure`,
    ]),
    routine,
  ],
  [["execute", "prepare"], () => [{ kind: "unknown", table: "" }]],
];

/** In a script, a statement may follow one of these with no semicolon before it. */
const OPENS_STATEMENT = new Set(["begin", "then", "else", "loop", "go"]);
const SCRIPT_WORDS = new Set([
  "if",
  "elsif",
  "for",
  "foreach",
  "while",
  "exception",
  "when",
  "end",
]);
const MOST_NESTED_BLOCKS = 3;

export function readSql(
  sql: string,
  path: string,
  lineAt: (offset: number) => number,
): Operation[] {
  function readBlock(text: string, offset: number, depth: number): Operation[] {
    return splitAt(tokensOf(text, path, offset), endsStatement).flatMap((statement) => {
      const cursor = new Cursor(statement);
      const at = (token = statement[0]) => lineAt(token?.start ?? offset);
      const body = cursor.takes("do") && statement.find(({ kind }) => kind === "string");
      if (body && depth < MOST_NESTED_BLOCKS) return readBlock(body.text, body.start, depth + 1);
      if (body) return [{ kind: "unknown", table: "", line: at() }];
      if (cursor.takes("alter table"))
        return alterTable(cursor).map(([token, step]) => ({ ...step, line: at(token) }));
      const reader = READERS.find(([openings]) => cursor.takes(...openings))?.[1];
      return reader?.(cursor).map((step) => ({ ...step, line: at() })) ?? [];
    });
  }

  try {
    return readBlock(sql, 0, 0);
  } catch (error) {
    if (error instanceof UnreadableError) return [{ kind: "unknown", table: "", line: lineAt(0) }];
    throw error;
  }
}

/** What the SQL says, without its comments and layout. */
export function meaningOfSql(sql: string, path: string): string {
  try {
    return printTokens(tokensOf(sql, path)).replace(/[ ;]$/, "").trimEnd();
  } catch (error) {
    if (error instanceof UnreadableError) return sql;
    throw error;
  }
}

function endsStatement({ kind, text }: Token, [first]: Token[]): boolean {
  if (kind === "sign") return text === ";";
  if (kind !== "word" || !OPENS_STATEMENT.has(text)) return false;
  return text === "go" || first === undefined || SCRIPT_WORDS.has(first.text);
}
