import type { Program } from "../../code/program.js";
import { valueOf } from "../../code/resolve.js";
import type { Call, Node } from "../../code/tree.js";
import { stringOf } from "../../code/walk.js";
import type { Mark } from "../model.js";
import { isWholeChain, type Link, linksOf } from "../syntax.js";
import { type Declaration, type Framework, markAt } from "./framework.js";

/** Jest, Vitest, Mocha, node:test and Playwright. */
const DECLARERS = new Map<string, Declaration["kind"]>([
  ["it", "test"],
  ["test", "test"],
  ["specify", "test"],
  ["describe", "suite"],
  ["context", "suite"],
  ["suite", "suite"],
]);

/** As in `xit` and `fdescribe`. */
const PREFIXES = new Map<string, Mark["effect"]>([
  ["x", "skip"],
  ["f", "focus"],
]);

/** As a member, `it.skip`, or as an option, `{ skip: true }`. */
const MODIFIERS = new Map<string, Mark["effect"]>([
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

const TABLES = ["each", "for"];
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

export const javascript: Framework = { declarationOf, markOf };

function declarationOf(program: Program, call: Node): Declaration | null {
  if (call.kind !== "call" || !isWholeChain(program, call)) return null;
  const [title, ...rest] = call.args;
  const { links, choice } = resolve(program, call.callee);
  const [root, ...members] = links;
  const kind = root && kindOf(root.name);
  if (!root || !kind || !title || title.kind === "function") return null;
  if (!members.every(({ name }) => MODIFIERS.has(name) || NEUTRAL.includes(name))) return null;

  const body = rest.findLast((arg) => ["function", "call", "name"].includes(arg.kind)) ?? null;
  const isTitled = stringOf(title) !== null || title.kind === "template";
  if (!isTitled && body?.kind !== "function") return null;
  const marks = [
    ...chainMarks(program, call, links, choice),
    ...rest.flatMap((arg) => optionMarks(program, arg)),
  ];
  return {
    kind: members.some(({ name }) => name === "describe") ? "suite" : kind,
    name: stringOf(title) ?? program.textOf(title),
    body: body?.kind === "function" ? body.body : body,
    marks: body || marks.length > 0 ? marks : [pending(program, call)],
    tables: members.flatMap(({ name, args }) => (TABLES.includes(name) ? (args ?? []) : [])),
  };
}

function kindOf(name: string): Declaration["kind"] | undefined {
  return (
    DECLARERS.get(name) ?? (PREFIXES.has(name.charAt(0)) ? DECLARERS.get(name.slice(1)) : undefined)
  );
}

/** Follows imports and constants. `choice` is the condition of `ready ? it : it.skip`. */
function resolve(program: Program, callee: Node): { links: Link[]; choice: Choice | null } {
  let links = linksOf(callee);
  let choice: Choice | null = null;
  for (let hops = 0; hops < MOST_ALIASES; hops++) {
    const [root, ...members] = links;
    if (!root || kindOf(root.name)) break;
    const imported = program.variableOf(root.node)?.importedAs;
    if (imported) {
      const name = imported.split(/[./]/).at(-1) ?? "";
      const isNamespace = !kindOf(name) && /^(vitest|mocha|@jest\/globals)$/.test(imported);
      links = isNamespace ? members : [{ ...root, name }, ...members];
      break;
    }
    let value = valueOf(program, root.node);
    if (value.kind === "conditional") {
      const isNegated = !program.textOf(value.then).includes("skip");
      choice = { condition: value.test, isNegated };
      value = isNegated ? value.otherwise : value.then;
    }
    if (value === root.node) return { links: isRunner(program, root) ? members : links, choice };
    links = [...linksOf(value), ...members];
  }
  return { links, choice };
}

interface Choice {
  condition: Node;
  isNegated: boolean;
}

/** `this`, or what the framework passes to a test. */
function isRunner(program: Program, { name, node }: Link): boolean {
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

function chainMarks(program: Program, call: Call, links: Link[], choice: Choice | null): Mark[] {
  const text =
    linksOf(call.callee)
      .map(({ name }) => name)
      .join(".") || "a conditional skip";
  return links.flatMap((link, index) => {
    const { name, args, node } = link;
    const isPrefixed = index === 0 && !DECLARERS.has(name);
    const effect = isPrefixed ? PREFIXES.get(name.charAt(0)) : MODIFIERS.get(name);
    const when = name.endsWith("If")
      ? { condition: args?.[0], isNegated: name === "runIf" }
      : choice;
    const mark = effect && markAt(program, call, effect, text, when ?? undefined);
    if (!mark) return [];
    const isInCall = node.start >= call.start && node.end <= call.end && call.args.length > 1;
    const written = isPrefixed ? name : `.${name}`;
    const isMechanical = isInCall && !when && program.textOf(node).endsWith(written);
    const start = node.end - written.length;
    return isMechanical ? withoutText(program, mark, start, isPrefixed ? 1 : written.length) : mark;
  });
}

function withoutText({ document }: Program, mark: Mark, start: number, length: number): Mark {
  const line = document.lineAt(start);
  const column = start - document.offsetOf(line);
  const written = document.line(line);
  return { ...mark, line, suggestion: written.slice(0, column) + written.slice(column + length) };
}

function optionMarks(program: Program, argument: Node): Mark[] {
  const options = valueOf(program, argument);
  return (options.kind === "record" ? options.entries : []).flatMap((option) => {
    if (option.kind !== "pair") return [];
    const effect = MODIFIERS.get(stringOf(option.key) ?? "");
    const when = { condition: option.value };
    return (effect && markAt(program, option, effect, program.textOf(option), when)) ?? [];
  });
}

/** Mocha reports a test with no function as pending. */
function pending(program: Program, call: Call): Mark {
  return {
    effect: "todo",
    text: program.textOf(call),
    line: program.lineOf(call),
    condition: null,
  };
}

/** `t.skip()`, `this.skip()`, `skip()` and Playwright's `test.skip(condition, reason)`. */
function markOf(program: Program, call: Node): Mark | null {
  if (call.kind !== "call" || !isWholeChain(program, call)) return null;
  const links = linksOf(call.callee);
  const [root] = links;
  const name = links.at(-1)?.name ?? "";
  const effect = MODIFIERS.get(name);
  if (!root || !effect || effect === "focus" || links.length > 2) return null;

  const isPlaywright = links.length === 2 && resolve(program, root.node).links[0]?.name === "test";
  // Elsewhere `fail()` fails the test.
  if (!isPlaywright && (name === "fail" || !isRunner(program, root))) return null;
  const [first] = call.args;
  const condition = first?.kind === "template" || stringOf(first) !== null ? null : first;
  return markAt(program, call, effect, `${program.textOf(call.callee)}()`, { condition });
}
