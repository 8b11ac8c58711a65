/**
 * A file as a flat list of statements, each reduced to a shape that survives renaming. Local names
 * and the wording of messages are left out, so these two have one shape:
 *
 *     const rest = format(cents % 100, "no cents given");
 *     let tail = format(price % 100, "the price is missing");
 *
 * An `if`, a loop or a function is its head alone. The statements inside it follow in the list.
 */
import { createHash } from "node:crypto";
import type { Side } from "../../core/change.js";
import { unique } from "../../core/collections.js";
import type { ChangeReader } from "../../core/rule.js";
import { parseProgram } from "../languages/parse.js";
import type { Program } from "../syntax/program.js";
import { valueOf } from "../syntax/resolve.js";
import type { FunctionNode, Node, NodeOf } from "../syntax/tree.js";
import { childrenOf, descendantsOf, stringOf } from "../syntax/walk.js";
import { isMethod } from "../taint/callees.js";

export interface Statement {
  shape: string;
  /** How many names, values and operations it holds. */
  size: number;
  line: number;
  lastLine: number;
  /** How many statements it stands inside. */
  depth: number;
  /** Text that a copy would hold too, by which one is searched for. */
  words: string[];
  /** The named function that it opens. So many of the next statements are its body. */
  opens: { name: string; isMethod: boolean; length: number } | null;
}

/** Nodes that only hold others, and so add nothing to the size. */
const WRAPPERS = new Set<Node["kind"]>(["pair", "keyword", "template", "parameter", "export"]);
const SEARCHABLE = /[\w][\w .:/-]{3,60}/;

/** Empty for a file in no known language. */
export async function readStatements(reader: ChangeReader, side: Side, path: string) {
  const statements = await reader.factsOf(side, path, "statements", async (document) => {
    const program = await parseProgram(document);
    return program ? statementsOf(program) : [];
  });
  return statements ?? [];
}

/** What a node holds, if it is no statement of its own. */
function heldBy(node: Node): Node[] | null {
  if (node.kind === "block") return node.body;
  if (node.kind === "class") return node.members;
  return node.kind === "export" ? [node.value] : null;
}

function statementsOf(program: Program): Statement[] {
  const statements: Statement[] = [];
  const visit = (node: Node, depth: number): void => {
    if (isInert(node)) return;
    const held = heldBy(node);
    if (held) {
      visitAll(held, depth);
      return;
    }

    const definition = definitionIn(node);
    const nodes = definition ? [] : descendantsOf(node, (inner) => !isNested(program, inner));
    const inner = definition
      ? [definition.body]
      : nodes.slice(1).filter((one) => isNested(program, one));
    const nested = new Set(inner);
    const statement = describe(
      program,
      node,
      depth,
      nodes.filter((one) => !nested.has(one)),
    );
    const start = statements.push(statement);
    visitAll(inner, depth + 1);
    const name = definition && program.nameOf(definition);
    if (!name) return;
    const length = statements.length - start;
    statement.opens = { name, isMethod: isMethod(program, definition), length };
  };
  const visitAll = (nodes: Node[], depth: number): void => {
    for (const node of nodes) visit(node, depth);
  };
  visit(program.root, 0);
  return statements;
}

/** Imports, types, doc strings and bare declarations do nothing that could be shared. */
function isInert(node: Node): boolean {
  if (node.kind === "assign") return node.value === null;
  if (node.kind === "function") return node.form === "method" && isAccessor(node);
  return node.kind === "import" || node.kind === "type" || node.kind === "literal";
}

/** It only gives or sets one field. A class of data has dozens, all alike. */
function isAccessor({ body: { body } }: FunctionNode): boolean {
  const [only, another] = body;
  const value = only?.kind === "return" || only?.kind === "assign" ? only.value : null;
  const variable = value?.kind === "member" ? value.object : value;
  return !another && variable?.kind === "name";
}

/** The function that a statement does no more than define, in any spelling. */
function definitionIn(node: Node): FunctionNode | null {
  const value = node.kind === "assign" || node.kind === "pair" ? node.value : node;
  return value?.kind === "function" ? value : null;
}

/** A branch without braces is nested too, so that braces make no difference. */
function isNested(program: Program, node: Node): boolean {
  const parent = program.parentOf(node);
  if (parent?.kind === "if") return parent.test !== node;
  return node.kind === "block" || (parent?.kind === "loop" && parent.body === node);
}

function describe(program: Program, whole: Node, depth: number, nodes: Node[]): Statement {
  const tokens = nodes.map((node) => tokenOf(program, node));
  const end = nodes.reduce((last, node) => Math.max(last, node.start), whole.start);
  return {
    shape: createHash("sha256").update(JSON.stringify(tokens)).digest("base64url").slice(0, 12),
    size: nodes.filter(({ kind }) => !WRAPPERS.has(kind)).length,
    line: program.lineOf(whole),
    lastLine: program.document.lineAt(end),
    depth,
    words: unique(nodes.flatMap((node) => wordIn(program, node) ?? [])),
    opens: null,
  };
}

function tokenOf(program: Program, node: Node): string {
  switch (node.kind) {
    case "name":
      return isLocal(program, node) ? "local" : sharedNameOf(program, node);
    case "literal":
      return isMessage(node) ? "message" : JSON.stringify(node.value);
    case "regex":
      return `/${node.pattern}/`;
    case "member":
    case "keyword":
    case "element":
      return `${node.kind} ${node.name}`;
    case "unary":
    case "binary":
    case "assign":
      return `${node.kind} ${node.operator}`;
    case "jump":
      return node.keyword;
    case "other":
      return node.type;
    case "call":
    case "list":
    case "record":
      return `${node.kind} ${childrenOf(node).length}`;
    default:
      return node.kind;
  }
}

function isLocal(program: Program, name: NodeOf<"name">): boolean {
  const variable = program.variableOf(name);
  return variable !== null && variable.importedAs === null && variable.owner !== program.root;
}

/** A constant that the file gives a name is the same under any name. */
function sharedNameOf(program: Program, name: NodeOf<"name">): string {
  const value = valueOf(program, name);
  return value.kind === "regex" || value.kind === "literal" ? tokenOf(program, value) : name.name;
}

function isMessage(node: Node): boolean {
  return /\w\s+\w|^\s+$/.test(stringOf(node) ?? "");
}

function wordIn(program: Program, node: Node): string | undefined {
  const isNamed = node.kind === "member" || (node.kind === "name" && !isLocal(program, node));
  return SEARCHABLE.exec(isNamed ? node.name : (stringOf(node) ?? ""))?.[0].trim();
}
