/** What the names in a JavaScript test file stand for, once imports and aliases are followed. */
import type { Program } from "../../syntax/program.js";
import type { FunctionNode, Node } from "../../syntax/tree.js";
import { stringOf } from "../../syntax/walk.js";
import { moduleNameOf } from "./files.js";
import type { Mark } from "../../tests/model.js";
import { boundValueOf, ignoresArguments, isMock } from "../../tests/stubs.js";
import { type Link, linksOf } from "../../tests/syntax.js";
import type { Declaration } from "../../tests/framework.js";

/** Jest, Vitest, Mocha, node:test and Playwright. */
export const DECLARERS = new Map<string, Declaration["kind"]>([
  ["it", "test"],
  ["test", "test"],
  ["specify", "test"],
  ["describe", "suite"],
  ["context", "suite"],
  ["suite", "suite"],
]);

/** As in `xit` and `fdescribe`. */
export const PREFIXES = new Map<string, Mark["effect"]>([
  ["x", "skip"],
  ["f", "focus"],
]);

/** As a member, `it.skip`, or as an option, `{ skip: true }`. */
export const MODIFIERS = new Map<string, Mark["effect"]>([
  ["skip", "skip"],
  ["skipIf", "skip"],
  ["runIf", "skip"],
  ["fixme", "skip"],
  ["todo", "todo"],
  ["fail", "expect-failure"],
  ["fails", "expect-failure"],
  ["failing", "expect-failure"],
  ["only", "focus"],
]);

export const TABLES = ["each", "for"];
const NEUTRAL = [
  ...TABLES,
  "describe",
  "concurrent",
  "sequential",
  "serial",
  "parallel",
  "shuffle",
  "extend",
];
const MOST_ALIASES = 4;

export function kindOf(name: string): Declaration["kind"] | undefined {
  return (
    DECLARERS.get(name) ?? (PREFIXES.has(name.charAt(0)) ? DECLARERS.get(name.slice(1)) : undefined)
  );
}

/** What a call's callee stands for. */
export interface Callee {
  links: Link[];
  /** The condition of `ready ? it : it.skip`. */
  choice: Choice | null;
  /** It is a function of this file that never runs the test that it is given. */
  isStub?: boolean;
}

/** A name such as `it` is taken at its word only if the file does not bind it to something known. */
export function resolve(program: Program, callee: Node): Callee {
  const links = linksOf(callee);
  const isDeclarer = kindOf(links[0]?.name ?? "") !== undefined;
  const followed = follow(program, links, isDeclarer);
  const isKnown =
    kindOf(followed.links[0]?.name ?? "") && followed.links.slice(1).every(isModifier);
  return isKnown || !isDeclarer ? followed : { links, choice: null, isStub: followed.isStub };
}

export function isModifier({ name }: Link): boolean {
  return MODIFIERS.has(name) || NEUTRAL.includes(name);
}

/** Follows imports, constants and assignments, and for a declarer also a function that wraps another. */
function follow(program: Program, written: Link[], isDeclarer: boolean): Callee {
  let links = written;
  let choice: Choice | null = null;
  const seen = new Set<Node>();
  for (let hops = 0; hops < MOST_ALIASES; hops++) {
    const [root, ...members] = links;
    if (!root) break;
    const imported = importedNameOf(program, root);
    if (imported) return { links: [...linksOfImport(root, imported), ...members], choice };

    let value = boundValueOf(program, root.node);
    if (!value) return { links: isRunner(program, root) ? members : links, choice };
    // In `it = it.skip`, the second `it` is the framework's.
    if (seen.has(value)) break;
    seen.add(value);
    if (value.kind === "conditional") {
      const isNegated = !/skip|^x/.test(program.textOf(value.then));
      choice = { condition: value.test, isNegated };
      value = isNegated ? value.otherwise : value.then;
    }
    if (
      isDeclarer &&
      (value.kind === "function" ? ignoresArguments(program, value, 1) : isMock(value))
    )
      return { links: [], choice, isStub: true };
    if (isDeclarer && value.kind === "function") value = onlyCalleeOf(value) ?? value;
    if (value.kind === "unary" && value.operator === "await") value = value.operand;
    links = [...linksOf(value).filter(({ name }) => name !== "bind"), ...members];
  }
  return { links, choice };
}

function importedNameOf(program: Program, { name, node, args }: Link): string | null {
  const module = name === "require" ? stringOf(args?.[0]) : null;
  return module === null ? (program.variableOf(node)?.importedAs ?? null) : moduleNameOf(module);
}

function linksOfImport(root: Link, imported: string): Link[] {
  if (/^(vitest|mocha|@jest\/globals|@playwright\/test)$/.test(imported) && !kindOf(root.name))
    return [];
  // node:test exports `skip`, `todo` and `only` by themselves too.
  const names = imported.split(/[./]/);
  return names
    .slice(MODIFIERS.has(names.at(-1) ?? "") ? -2 : -1)
    .map((name) => ({ ...root, name }));
}

/** What a function of one statement calls. */
function onlyCalleeOf({ body: { body } }: FunctionNode): Node | null {
  const [only] = body.length === 1 ? body : [];
  const result = only?.kind === "return" ? only.value : only;
  return result?.kind === "call" ? result.callee : null;
}

export interface Choice {
  condition: Node;
  isNegated: boolean;
}

/** `this`, or what the framework passes to a test. */
export function isRunner(program: Program, { name, node }: Link): boolean {
  if (name === "this") return true;
  for (
    let callback = program.enclosing(node, "function");
    callback;
    callback = program.enclosing(callback, "function")
  ) {
    const call = program.parentOf(callback);
    const names = callback.parameters.map(({ target }) => program.textOf(target).match(/\w+/g));
    if (!names.some((bound) => bound?.includes(name))) continue;
    const links = call?.kind === "call" ? linksOf(call.callee) : [];
    const isTest = links.some((link) => kindOf(link.name) ?? /^before/.test(link.name));
    // A table's row, or one of Playwright's fixtures, is no runner.
    const isWhole = callback.parameters.some(({ target }) => program.textOf(target) === name);
    return isTest && !links.some((link) => link.name === "each") && (isWhole || name === "skip");
  }
  return false;
}
