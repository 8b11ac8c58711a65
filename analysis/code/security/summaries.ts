/**
 * What an expression does to the data that goes into it. `shlex.quote(x)` is a sanitiser for shells,
 * `json.loads(x)` keeps the fields of `x`, and `len(x)` passes nothing on. The models say this of
 * libraries. The project's own functions are judged by their names until they are read.
 */
import { isCustom } from "../../models/in-force.js";
import { isAmong } from "../../models/names.js";
import type { Models } from "../../models/schema.js";
import { writtenTypeOf } from "../../syntax/namespaces.js";
import type { Program } from "../../syntax/program.js";
import { constantOf, qualifiedNameOf, valueOf } from "../../syntax/resolve.js";
import { functionOf } from "../../taint/callees.js";
import { type FlowSummary, EVERY_WEAKNESS, type Passage } from "../../taint/model.js";
import type { FunctionNode, Node } from "../../syntax/tree.js";
import { descendantsOf, stringOf } from "../../syntax/walk.js";
import { type CallFacts, factsOf, wordOf } from "./calls.js";
import {
  weaknessesOfNeedle,
  weaknessesOfSanitizer,
  weaknessesOutsideAlphabet,
  isValidatorName,
  URL_WEAKNESSES,
} from "./defences.js";
import { attempted, type Mark, presumed } from "./weaknesses.js";
import { parsingSummary } from "./parsing.js";
import { operandsOf, rowsFor, useOf } from "./rows.js";
import { type ImportLookup, isHarmlessType } from "./schemas.js";
import { END_OF_OPTIONS } from "./sinks/commands.js";
import { appendingAt } from "./text-builders.js";
import {
  type Composition,
  compositionOf,
  HOLE,
  looksLikeHtml,
  looksLikeSql,
  patternOf,
} from "./text.js";

const NOTHING_PASSES: FlowSummary = { passes: [] };

export function summaryAt(program: Program, node: Node, lookUp?: ImportLookup): FlowSummary | null {
  const composition = compositionOf(program, node);
  if (composition)
    return { passes: passagesOf(composition), addsTo: appendingAt(program, node)?.buffer };
  const typed = summaryByType(program, node);
  if (typed) return typed;
  if (node.kind === "call") {
    const facts = factsOf(program, node);
    return parsingSummary(program, facts, lookUp) ?? callSummary(program, facts);
  }
  if (node.kind === "list") return wordListSummary(node.items);
  if (node.kind === "binary" && node.operator === "/") return { marks: ["composed"] };
  const { sanitizers, summaries } = program.models;
  if (node.kind === "index") return modelled(program, sanitizers, node);
  if (node.kind !== "member") return null;
  return modelled(program, sanitizers, node) ?? modelled(program, summaries, node);
}

/** What follows `--` in a list of words is no option, whichever helper then runs the list. */
function wordListSummary(words: readonly Node[]): FlowSummary | null {
  const end = words.findIndex((word) => END_OF_OPTIONS.includes(stringOf(word) ?? ""));
  if (end < 0) return null;
  const passes = words.map((node, position) => ({
    node,
    clears: position > end ? ["argument"] : [],
  }));
  return { passes, keepsShape: true };
}

/** Where the compiler enforces types, a number holds no text, and text is no operator of a query. */
function summaryByType(program: Program, node: Node): FlowSummary | null {
  if (node.kind !== "name" || !program.language.semantics.namesObjectsByType) return null;
  const type = writtenTypeOf(program, node)?.text;
  if (isHarmlessType(program, type)) return NOTHING_PASSES;
  return isAmong(type ?? "", program.models["text-schemas"]) ? { clears: ["nosql"] } : null;
}

/** The field that `get("total")` and `getTotal()` read. */
function fieldNamedBy(key: Node | undefined): string | undefined {
  if (key?.kind !== "member") return stringOf(key) ?? undefined;
  return key.name.replace(/^get([A-Z])/, (_, initial: string) => initial.toLowerCase());
}

/** What the first matching row says. `name` is that of a function that the call applies to each item. */
function modelled(
  program: Program,
  rows: Models["summaries"],
  node: Node,
  name?: string,
): FlowSummary | null {
  const use = useOf(program, node);
  const row = use && rowsFor(program, rows, name === undefined ? use : { ...use, name })[0];
  if (!row) return null;
  const clears = [
    ...(row.clears ?? []).map((weakness) => (weakness === "all" ? EVERY_WEAKNESS : weakness)),
    ...presumed(...(row.presumes ?? [])),
    ...(row.attempts ?? []).map(attempted),
  ];
  if (row.checks) {
    const check = { holdsWhen: true, clears, defence: node };
    return {
      isStated: isCustom(row),
      ensures: operandsOf(program, use, row.checks).map((subject) => ({ ...check, subject })),
    };
  }
  const [key] = operandsOf(program, use, row["field-named-by"] ?? []);
  const fields = row.fields ?? [fieldNamedBy(key)];
  const passed = row.passes && operandsOf(program, use, row.passes);
  const isJoin = !passed && isAmong(use.method, program.models.joiners);
  return {
    passes: passed?.flatMap((operand) => fields.map((field) => ({ node: operand, field }))),
    keepsShape: row["keeps-shape"],
    marks: row.marks ?? (isJoin && clears.length === 0 ? ["composed"] : []),
    clears,
    isDefence: clears.length > 0,
    isStated: isCustom(row),
  };
}

function passagesOf({ text, holes }: Composition): Passage[] {
  const isQuery = looksLikeSql(text);
  const isMarkup = looksLikeHtml(text);
  const hasText = holes.length > 1 || text !== HOLE;
  return holes.map(({ node, before, isNumber }) => {
    const clears: string[] = isNumber ? [EVERY_WEAKNESS] : ["nosql"];
    const marks: Mark[] = hasText ? ["composed"] : [];
    if (hasText) clears.push("key");
    if (before.replace(/^\0?\s*/, "") !== "") clears.push("argument");
    // Once the host is fixed, the rest of an address cannot lead elsewhere.
    if (/[^/][/?#]|^[?#]/.test(before.replace(/^[\w\0]*:?\/\//, "")))
      clears.push(...URL_WEAKNESSES);
    if (before === "/") clears.push("request");
    if (isMarkup) marks.push("html");
    if (isQuery) marks.push("sql");
    if (isQuery && /([=<>]\s?|like\s)['"]?%?$|'%?$/i.test(before.slice(-10)))
      marks.push("sql-value");
    return { node, clears, marks };
  });
}

function callSummary(program: Program, facts: CallFacts): FlowSummary | null {
  const { call, method } = facts;
  const mapper = method === "map" && call.args[0]?.kind !== "function" ? call.args[0] : undefined;
  const applied = mapper && (qualifiedNameOf(program, mapper) ?? "");
  const known = modelled(program, program.models.sanitizers, call, applied);
  if (known) return known;
  const mapped = mapper && weaknessesOfSanitizer(program, wordOf(mapper));
  if (mapped) return { clears: presumed(...mapped), isDefence: true };

  const local = functionOf(program, call.callee);
  const named = summaryByName(program, facts, local);
  if (named || local) return named;
  return librarySummary(program, facts) ?? unknownSummary(program, facts);
}

function summaryByName(
  program: Program,
  { call, name, method, receiver }: CallFacts,
  local: FunctionNode | null,
): FlowSummary | null {
  if (local && !couldDefend(local)) return null;
  const identifier =
    method === "" || !receiver ? `${method} ${name.includes(".") ? "" : name}` : method;
  if (isValidatorName(identifier)) {
    const clears = presumed(EVERY_WEAKNESS);
    return {
      clears,
      isDefence: true,
      ensures: call.args.map((subject) => ({ subject, holdsWhen: true, clears, defence: call })),
    };
  }
  const weaknesses = weaknessesOfSanitizer(program, identifier);
  return weaknesses && { clears: presumed(...weaknesses), isDefence: true };
}

const knownDefenders = new WeakMap<FunctionNode, boolean>();

/** A function that neither tests nor rewrites anything is no sanitiser, whatever it is called. */
export function couldDefend(definition: FunctionNode): boolean {
  const known =
    knownDefenders.get(definition) ??
    descendantsOf(definition.body).some(
      (node) =>
        ["if", "conditional", "switch", "assert", "try", "loop", "regex"].includes(node.kind) ||
        (node.kind === "call" &&
          /replace|sub|escape|encode|quote|saniti|valid|assert|translate|relative_to|stringify/i.test(
            wordOf(node),
          )) ||
        (node.kind === "member" && node.name === "innerHTML"),
    );
  knownDefenders.set(definition, known);
  return known;
}

export function librarySummary(program: Program, facts: CallFacts): FlowSummary | null {
  const { call, method } = facts;
  const { predicates, replacers, summaries } = program.models;
  if (isAmong(method, predicates)) return NOTHING_PASSES;
  if (isAmong(method, replacers)) return replacing(program, facts);
  // A callee that is no expression is a type, as in the conversion `[]byte(text)`.
  return call.callee.kind === "other" ? {} : modelled(program, summaries, call);
}

function replacing(program: Program, { call, name, receiver }: CallFacts): FlowSummary {
  const isOnPattern = receiver !== null && patternOf(program, receiver) !== null;
  const needle = isOnPattern
    ? receiver
    : call.args[Number(isAmong(name, program.models["string-functions"]))];
  if (!needle) return {};
  const pattern = patternOf(program, needle);
  const text = pattern ?? constantOf(program, needle);
  if (typeof text !== "string") return {};

  const value = valueOf(program, needle);
  const isFirstOnly =
    isAmong(wordOf(call), program.models["first-only-replacers"]) &&
    !(value.kind === "regex" ? value.flags.includes("g") : value.kind === "call");
  const kept = /^\[\^(.+)\][+*]?$/s.exec(text)?.[1] ?? (/^\\[WD]\+?$/.test(text) ? "\\w" : null);
  const clears =
    kept !== null && !isFirstOnly
      ? (weaknessesOutsideAlphabet(`[${kept}]`) ?? [])
      : weaknessesOfNeedle(text);
  // Unless backslashes are escaped too, `\"` becomes `\\"`, whose quote ends the string.
  if (/^["']$/.test(text) && stringOf(call.args.at(-1)) === `\\${text}`) {
    const others = clears.filter((each) => !presumed("code").includes(each));
    return { clears: [...others, attempted("code")], isDefence: true };
  }
  // Taking `../` out of `....//` leaves `../`.
  const isBypassable = /\.\\?\./.test(text) && (isFirstOnly || text.includes("/"));
  return { clears: isBypassable ? [attempted("path")] : clears, isDefence: clears.length > 0 };
}

/** What is awaited is some other data. Any other function may return what it was given. */
function unknownSummary(program: Program, { call, receiver }: CallFacts): FlowSummary {
  const parent = program.parentOf(call);
  if (parent?.kind === "unary" && parent.operator === "await") return NOTHING_PASSES;
  const passes = (receiver ? [receiver] : call.args).map((node) => ({ node }));
  return modelled(program, program.models.guesses, call) ?? { passes, marks: ["low-confidence"] };
}
