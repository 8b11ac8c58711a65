import {
  Binary,
  ContextAccess,
  type Expr,
  FunctionCall,
  Grouping,
  IndexAccess,
  Literal,
  Logical,
  Unary,
} from "@actions/expressions/ast";
import { Lexer } from "@actions/expressions/lexer";
import { Parser } from "@actions/expressions/parser";
import { describeError } from "../../core/errors.js";

const CONTEXTS = "github env vars job jobs steps runner secrets strategy matrix needs inputs";
const FUNCTIONS = ["always", "cancelled", "failure", "success", "hashFiles"].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 255,
}));
/** These give back text from their arguments. The others give a truth value or a hash. */
const TEXT_FUNCTIONS = new Set(["format", "join", "tojson", "fromjson"]);

/** One `${{ }}` in a text. */
export interface Expression {
  source: string;
  start: number;
  end: number;
  /** Null where GitHub would refuse it too. */
  tree: Expr | null;
}

export function expressionsIn(text: string): Expression[] {
  const found: Expression[] = [];
  for (let start = text.indexOf("${{"); start >= 0;) {
    const end = endOfExpression(text, start);
    if (end < 0) break;
    const source = text.slice(start + 3, end - 2).trim();
    found.push({ source, start, end, tree: parseExpression(source) });
    start = text.indexOf("${{", end);
  }
  return found;
}

/** Closing braces inside a quoted string do not count. */
function endOfExpression(text: string, start: number): number {
  let isQuoted = false;
  for (let index = start + 3; index < text.length; index++) {
    if (text[index] === "'") isQuoted = !isQuoted;
    else if (!isQuoted && text.startsWith("}}", index)) return index + 2;
  }
  return -1;
}

/** The parser limits length and depth as GitHub does, which bounds the walks below. */
export function parseExpression(source: string): Expr | null {
  try {
    return parse(source);
  } catch {
    return null;
  }
}

export function isPastParserLimits({ source, tree }: Expression): boolean {
  try {
    if (!tree) parse(source);
    return false;
  } catch (error) {
    return /Exceeded ?max/i.test(describeError(error));
  }
}

function parse(source: string): Expr {
  const { tokens } = new Lexer(source).lex();
  return new Parser(tokens, CONTEXTS.split(" "), FUNCTIONS).parse();
}

/** `github.event.commits[0].ID` as `github.event.commits.*.id`. Null for anything but a name. */
export function pathOf(tree: Expr): string | null {
  if (tree instanceof Grouping) return pathOf(tree.group);
  if (tree instanceof ContextAccess) return tree.name.lexeme.toLowerCase();
  const parent = tree instanceof IndexAccess ? pathOf(tree.expr) : null;
  return tree instanceof IndexAccess && parent !== null ? `${parent}.${keyOf(tree.index)}` : null;
}

function keyOf(index: Expr): string {
  const key = index instanceof Literal ? index.literal.coerceString().toLowerCase() : "*";
  return /^\d+$/.test(key) ? "*" : key;
}

/** The values whose text can become the result. A value that is only compared cannot. */
export function resultPaths(tree: Expr | null): string[] {
  if (tree === null) return [];
  const path = pathOf(tree);
  if (path !== null) return [path];
  if (tree instanceof Grouping) return resultPaths(tree.group);
  if (tree instanceof IndexAccess)
    return resultPaths(tree.expr).map((parent) => `${parent}.${keyOf(tree.index)}`);
  if (tree instanceof Logical)
    return (tree.operator.lexeme === "&&" ? tree.args.slice(-1) : tree.args).flatMap(resultPaths);
  if (!(tree instanceof FunctionCall)) return [];

  const name = tree.functionName.lexeme.toLowerCase();
  if (name !== "case") return TEXT_FUNCTIONS.has(name) ? tree.args.flatMap(resultPaths) : [];
  const isResult = (_: Expr, index: number) => index % 2 === 1 || index === tree.args.length - 1;
  return tree.args.filter(isResult).flatMap(resultPaths);
}

/** Every value that is read, compared or not. */
export function mentionedPaths(tree: Expr | null): string[] {
  if (tree === null) return [];
  const path = pathOf(tree);
  return path === null ? partsOf(tree).flatMap(mentionedPaths) : [path];
}

function partsOf(tree: Expr): Expr[] {
  if (tree instanceof Grouping) return [tree.group];
  if (tree instanceof Unary) return [tree.expr];
  if (tree instanceof Binary) return [tree.left, tree.right];
  if (tree instanceof IndexAccess) return [tree.expr, tree.index];
  return tree instanceof Logical || tree instanceof FunctionCall ? tree.args : [];
}
