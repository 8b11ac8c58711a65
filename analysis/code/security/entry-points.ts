/**
 * The functions that something outside the program calls: routes, tools and listeners. A row of the
 * models' `routes` finds them by a call (`app.get("/a", show)`), by a decorator, by a key of an
 * object, or by how the function is declared: its name, its class, its parameters or its file.
 */
import { groupBy } from "../../../core/collections.js";
import { isAmong } from "../../models/names.js";
import type { Models } from "../../models/schema.js";
import { oncePerProgram, type Program } from "../../syntax/program.js";
import { optionOf, qualifiedNameOf, valueOf } from "../../syntax/resolve.js";
import type { Call, Node, NodeOf } from "../../syntax/tree.js";
import { descendantsOf, entryOf, stringOf } from "../../syntax/walk.js";
import { functionOf } from "../../taint/callees.js";
import { factsOf, matchesCall } from "./calls.js";
import { isDeclaredAs } from "./declarations.js";
import { ROUTE_KINDS } from "./weaknesses.js";

type Row = Models["routes"][number];

export interface Route {
  kind: Row["kind"];
  /** The HTTP method, in capitals. Null for any method, and where it is unknown. */
  method: string | null;
  /** As written, without the prefix of its router. For a tool or a message, its name. */
  path: string | null;
  /** The function, or an expression for it where it is in another file. */
  handler: Node;
  line: number;
}

/** One place at which a row of the models gives functions to a framework. */
export interface Registration extends Omit<Row, "handler"> {
  node: Node;
  /** The path, or the name of the tool or event. */
  label: string | null;
  /** What may be a function. The last is the handler, and those before it are middleware. */
  candidates: Node[];
  /** What may be a schema for its input. */
  schemas: Node[];
}

const HTTP_METHOD = /^(get|post|put|patch|delete|head|options)$/i;

export const routesOf = oncePerProgram((program): Route[] =>
  registrationsOf(program)
    .flatMap((registration) => {
      const { kind, node, label } = registration;
      const handler = mainHandlerOf(program, registration);
      if (!handler) return [];
      const [, verb, path = label] = /^([A-Z]+) +(\/.*)/.exec(label ?? "") ?? [];
      const methods = kind === "request" ? httpMethodsOf(program, node, verb) : [null];
      return methods.map((method) => ({ kind, method, path, handler, line: program.lineOf(node) }));
    })
    .sort((one, other) => one.line - other.line),
);

/** The functions of this file whose input is followed, with the most telling registration of each. */
export const handlersOf = oncePerProgram((program) => {
  const entries = registrationsOf(program)
    .filter((registration) => !registration["only-listed"])
    .sort((one, other) => ROUTE_KINDS.indexOf(one.kind) - ROUTE_KINDS.indexOf(other.kind))
    .flatMap((registration) =>
      registration.candidates.flatMap((node) => {
        const definition = functionOf(program, node);
        return definition ? [[definition, registration] as const] : [];
      }),
    );
  return new Map(entries.reverse());
});

const registrationsOf = oncePerProgram((program) => {
  const rowsByForm = groupBy(program.models.routes, formOf);
  return (["record", "call", "function"] as const).flatMap((form) => {
    const rows = rowsByForm.get(form) ?? [];
    return program
      .all(form)
      .flatMap((node) => rows.flatMap((row) => registrationAt(program, row, node) ?? []));
  });
});

function formOf(row: Row): Node["kind"] {
  if (row.handler) return "function";
  return row["handler-key"] ? "record" : "call";
}

function registrationAt(program: Program, row: Row, node: Node): Registration | null {
  if (node.kind === "call") return registrationByCall(program, row, node);
  if (node.kind === "record") return registrationByKey(row, node);
  if (node.kind !== "function" || !isDeclaredAs(program, row.handler ?? {}, { definition: node }))
    return null;
  const label = row.kind === "tool" ? program.nameOf(node) : null;
  return { ...row, node, label, candidates: [node], schemas: [] };
}

function registrationByCall(program: Program, row: Row, node: Call): Registration | null {
  const facts = factsOf(program, node);
  if (!matchesCall(program, row, facts)) return null;
  const label = node.args[0] ? stringOf(valueOf(program, node.args[0])) : null;
  const hasPath = facts.receiver && label !== null && /^([/*]|$)/.test(label);
  if (row["needs-path"] && !hasPath) return null;
  if (row.event && (label === null || !isAmong(label, row.event))) return null;
  if (!row.decorates) return { ...row, node, label, candidates: node.args, schemas: node.args };
  const holder = program.parentOf(node);
  return holder?.kind === "function"
    ? { ...row, node, label, candidates: [holder], schemas: [] }
    : null;
}

function registrationByKey(row: Row, node: NodeOf<"record">): Registration | null {
  const entries = (keys: string[] = []) => keys.flatMap((key) => entryOf(node, key) ?? []);
  if (row["other-keys"]?.some((keys) => entries(keys).length === 0)) return null;
  const label = stringOf(entryOf(node, "name"));
  return { ...row, node, label, candidates: entries(row["handler-key"]), schemas: [node] };
}

/** `api.post("/users", build())` may be a client's request, so its result must be unused. */
function mainHandlerOf(program: Program, { node, candidates }: Registration): Node | null {
  const last = candidates.findLast(({ kind }) => kind !== "keyword");
  const definition = last && functionOf(program, last);
  if (!last || definition) return definition ?? null;
  const isUnused =
    node.kind !== "call" || /^(block|list)$/.test(program.parentOf(node)?.kind ?? "");
  return isUnused && qualifiedNameOf(program, last) !== null ? last : null;
}

function httpMethodsOf(program: Program, node: Node, verb?: string): (string | null)[] {
  const listed = node.kind === "call" && optionOf(program, node, "methods");
  const words = listed ? descendantsOf(valueOf(program, listed)).map(stringOf) : [verb ?? null];
  if (node.kind === "call") words.push(factsOf(program, node).method);
  if (node.kind === "function") words.push(program.nameOf(node));
  const methods = words.flatMap((word) =>
    word && HTTP_METHOD.test(word) ? word.toUpperCase() : [],
  );
  return methods.length > 0 ? methods : [null];
}
