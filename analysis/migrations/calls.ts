/**
 * Reads a migration that is written as code, by the table in `calls.json`. Inside a block for one
 * table, a call leaves out the table's name:
 *
 *     op.drop_column("orders", "note")
 *     Schema::table('orders', function ($table) { $table->dropColumn('note'); });
 */
import type { Program } from "../syntax/program.js";
import type { Call, Node } from "../syntax/tree.js";
import {
  argumentOf,
  childrenOf,
  descendantsOf,
  lastNameOf,
  receiverOf,
  stringOf,
} from "../syntax/walk.js";
import known from "./calls.json" with { type: "json" };
import type { Operation, Step } from "./operations.js";
import { readSql } from "./sql/index.js";

type Row = (typeof known.calls)[number];

const ROLLBACK = new RegExp(known.rollbacks, "i");

export function readCalls(program: Program): Operation[] {
  // Django's `SeparateDatabaseAndState` lists changes that leave the database alone.
  const isRun = (node: Node) =>
    (node.kind !== "function" || !ROLLBACK.test(program.nameOf(node) ?? "")) &&
    (node.kind !== "keyword" || node.name !== "state_operations") &&
    (node.kind !== "call" || !ROLLBACK.test(nameOf(node)));
  return descendantsOf(program.root, isRun).flatMap((node): Operation[] => {
    if (node.kind !== "call") return [];
    const line = program.lineOf(node);
    const name = nameOf(node);
    if (name.match(known.sql.calls)) return readRawSql(node, program);
    if (name.match(known.writesRows)) return [{ kind: "write-rows", table: "*", words: [], line }];
    const row = known.calls.find((one) => name.match(one.name));
    return row ? stepsOf(node, row, program).map((step) => ({ ...step, line })) : [];
  });
}

const nameOf = ({ callee }: Call) => lastNameOf(callee) ?? "";

function readRawSql(call: Call, program: Program): Operation[] {
  const argument = argumentOf(call, 0, known.sql.keyword);
  const literal = argument && descendantsOf(argument).find((node) => stringOf(node) !== null);
  if (!literal) return [];
  const sql = stringOf(literal) ?? "";
  const lineAt = (offset: number) => program.lineOf(literal) + countLineBreaks(sql, offset);
  return readSql(sql, program.document.path, lineAt);
}

function countLineBreaks(text: string, end: number): number {
  return text.slice(0, end).split("\n").length - 1;
}

function stepsOf(call: Call, row: Row, program: Program): Step[] {
  const blockTable = row.column ? tableAround(call, program) : null;
  const at = ([position, keyword]: (string | number)[] = []) =>
    argumentOf(call, blockTable === null ? Number(position) : 0, String(keyword));
  const table = blockTable ?? (stringOf(at(row.table)) ?? tableBefore(call))?.toLowerCase();
  const columns = namesIn(at(row.column));
  if (table === undefined) return [];
  const givenType = row.type && stringOf(call.args[blockTable === null ? row.type : row.type - 1]);

  switch (row.kind) {
    case "create-table":
      return [{ kind: "create-table", table, isTemporary: false }];
    case "drop-table":
      return [{ kind: "drop-table", table }];
    case "empty-table":
      return [{ kind: "empty-table", table }];
    case "rename-table":
      return columns.map((to) => ({ kind: "rename-table", table, to }));
    case "drop-column":
      return columns.map((column) => ({ kind: "drop-column", table, column }));
    case "add-column":
      return columns.map((column) => ({
        kind: "add-column",
        table,
        column,
        type: givenType || (row.table.length === 0 ? nameOf(call).toLowerCase() : ""),
        needsValue: needsValue(call),
      }));
    default: {
      if (givenType)
        return columns.map((column) => ({
          kind: "change-type",
          table,
          column,
          from: null,
          type: givenType,
        }));
      const [from, type] = [row.from, row.to].map((keyword) => {
        const node = argumentOf(call, Infinity, keyword);
        return (
          node &&
          (stringOf(node) ?? program.textOf(node).replace(/^[\w.]*\.|\b\w+=/g, "")).toLowerCase()
        );
      });
      return from && type
        ? columns.map((column) => ({ kind: "change-type", table, column, from, type }))
        : [];
    }
  }
}

/** A name, a list of names, or the name that a call such as `Column("note", …)` starts with. */
function namesIn(node: Node | null): string[] {
  if (node?.kind === "call") return namesIn(argumentOf(node, 0));
  const items = node?.kind === "list" ? node.items : [node];
  return items.flatMap((item) => stringOf(item)?.toLowerCase() ?? []);
}

/** As in `DB::table('orders')->truncate()`. */
function tableBefore(call: Call): string | null {
  const opener = call.args.length === 0 ? receiverOf(call) : null;
  const isTable = opener?.kind === "call" && nameOf(opener).match(known.tableBlocks);
  return isTable ? stringOf(argumentOf(opener, 0)) : null;
}

function tableAround(call: Call, program: Program): string | null {
  for (let node = program.parentOf(call); node; node = program.parentOf(node)) {
    const openers =
      node.kind === "with" ? node.items.flatMap((item) => [item, ...childrenOf(item)]) : [node];
    const opener = openers.find(
      (one) => one.kind === "call" && nameOf(one).match(known.tableBlocks),
    );
    if (opener?.kind === "call") return stringOf(argumentOf(opener, 0))?.toLowerCase() ?? null;
  }
  return null;
}

function needsValue(call: Call): boolean {
  const options = descendantsOf(call).flatMap((node): [string | null, Node][] => {
    if (node.kind === "pair") return [[stringOf(node.key), node.value]];
    return node.kind === "keyword" ? [[node.name, node.value]] : [];
  });
  const isRequired = options.some(
    ([name, value]) =>
      known.nullable.includes(name ?? "") && value.kind === "literal" && value.value === false,
  );
  return isRequired && !options.some(([name]) => known.defaults.includes(name ?? ""));
}

/** What the code says, without its comments, layout, imports and types. */
export function meaningOfCode(program: Program): string {
  const words = descendantsOf(program.root, ({ kind }) => kind !== "import").flatMap((node) => {
    if (node.kind === "call") return nameOf(node);
    const isDocString = program.parentOf(node)?.kind === "block";
    return node.kind === "literal" && !isDocString ? String(node.value).replace(/\s+/g, " ") : [];
  });
  return JSON.stringify(words);
}
