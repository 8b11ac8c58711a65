/**
 * Finds the rows of the models that describe a piece of code, and the operands that they name. The
 * row `{ method: set, if: { of: 0, is: location }, argument: 1 }` describes `res.set("location", to)`,
 * and names `to`.
 */
import { groupBy, unique } from "../../../core/collections.js";
import { isAmong } from "../../models/names.js";
import type { Aspect, Condition, Place } from "../../models/sink-sections.js";
import { fieldAt } from "../../syntax/namespaces.js";
import { oncePerProgram, type Program } from "../../syntax/program.js";
import { constantOf, optionOf, qualifiedNameOf, valueOf } from "../../syntax/resolve.js";
import type { Kind, Node } from "../../syntax/tree.js";
import { lastNameOf, stringOf } from "../../syntax/walk.js";
import { type CallFacts, factsOf, matchesCall, wordOf } from "./calls.js";
import { isNotHtml } from "./content-types.js";
import { declaredTypeOf } from "./declared-types.js";
import { handlersOf } from "./entry-points.js";
import { settingsOf } from "./settings.js";
import { compositionOf, HOLE, outlineOf, patternOf } from "./text.js";

/** A call, a property, a key or a `return`. The last three have their value as the one argument. */
export type Use = Omit<CallFacts, "call">;

type PlaceKey = "function" | "method" | "property" | "key" | "returned-by";

export function useOf(program: Program, node: Node): Use | null {
  switch (node.kind) {
    case "call":
      return factsOf(program, node);
    case "member":
    case "index":
      return use(node, lastNameOf(node), null, node.object);
    case "pair":
      return use(node, stringOf(node.key), node.value, program.parentOf(node));
    case "keyword":
      return use(node, node.name, node.value);
    case "return":
      return use(node, program.enclosing(node, "function")?.name, node.value);
    default:
      return null;
  }
}

function use(
  self: Node,
  word: string | null | undefined,
  value: Node | null,
  receiver: Node | null = null,
): Use {
  const owner = receiver ? wordOf(receiver) : "";
  return { self, name: "", method: word ?? "", receiver, owner, args: value ? [value] : [] };
}

/** The keys under which a row names each kind of node. A function's name is the more exact, so it is first. */
const PLACES: Partial<Record<Kind, readonly PlaceKey[]>> = {
  call: ["function", "method"],
  member: ["property"],
  index: ["property"],
  pair: ["key"],
  keyword: ["key"],
  return: ["returned-by"],
};
const PLACE_KEYS = unique(Object.values(PLACES).flat());

/** The rows of one section that name one kind of place. Words repeat, so each is looked up once. */
type RowsByWord = (word: string) => Place[];

const indexesOf = oncePerProgram(() => new Map<Place[], Map<PlaceKey, RowsByWord>>());

export function rowsFor<Row extends Place>(program: Program, rows: Row[], use: Use): Row[] {
  const index = indexesOf(program).get(rows) ?? indexOf(rows);
  indexesOf(program).set(rows, index);
  const named = (PLACES[use.self.kind] ?? []).flatMap(
    (place) => index.get(place)?.(place === "function" ? use.name : use.method) ?? [],
  );
  return named.filter((row) => fits(program, row, use)) as Row[];
}

function indexOf(rows: Place[]): Map<PlaceKey, RowsByWord> {
  const byPlace = groupBy(rows, (row) => PLACE_KEYS.find((key) => row[key]));
  return new Map(PLACE_KEYS.map((place) => [place, rowsByWord(byPlace.get(place) ?? [], place)]));
}

function rowsByWord(rows: Place[], place: PlaceKey): RowsByWord {
  const known = new Map<string, Place[]>();
  return (word) => {
    const found =
      known.get(word) ?? rows.filter((row) => isAmong(word, row[place] ?? [], row["ignore-case"]));
    known.set(word, found);
    return found;
  };
}

export function fits(program: Program, row: Place, use: Use): boolean {
  const isMet = (condition: Condition) =>
    operandsOf(program, use, condition.of).some((node) => holds(program, node, condition, row));
  return matchesCall(program, row, use) && (row.if ?? []).every(isMet) && !row.unless?.some(isMet);
}

/** A path such as `receiver.0` goes on in the call that made the operand before it. */
export function operandsOf(program: Program, use: Use, paths: readonly string[]): Node[] {
  return paths.flatMap((path) => {
    const [step = "", ...rest] = path.split(".");
    return operandsAt(program, use, step).flatMap((operand) => {
      if (rest.length === 0) return operand;
      const maker = useOf(program, valueOf(program, operand));
      return maker ? operandsOf(program, maker, [rest.join(".")]) : [];
    });
  });
}

function operandsAt(program: Program, { self, receiver, args }: Use, step: string): Node[] {
  const [word, detail = ""] = step.split(" ");
  const ifAny = (node?: Node | null) => (node ? [node] : []);
  if (word === "self") return [self];
  if (word === "callee") return self.kind === "call" ? [self.callee] : [];
  if (word === "receiver") return ifAny(receiver);
  if (word === "first") return args.slice(0, 1);
  if (word === "all" || word === "from") return args.slice(Number(detail));
  if (word === "option") return self.kind === "call" ? ifAny(optionOf(program, self, detail)) : [];
  if (word === "keyword")
    return args.flatMap((arg) => (arg.kind === "keyword" && arg.name === detail ? arg.value : []));
  return ifAny(args.at(Number(word))).filter(({ kind }) => kind !== "keyword");
}

/** The words that each aspect of a condition finds in an operand. One of them must be listed. */
const ASPECTS: Record<Aspect, (program: Program, node: Node) => string[]> = {
  is: (_, node) => (node.kind === "literal" ? [String(node.value)] : []),
  form(_, node) {
    if (node.kind === "literal") return [typeof node.value];
    return node.kind === "call" ? [node.kind, node.form] : [node.kind];
  },
  named: (_, node) => [wordOf(node)],
  "made-by": (program, node) => [wordOf(valueOf(program, node))],
  "resolves-to": (program, node) => [qualifiedNameOf(program, node) ?? []].flat(),
  type: (program, node) => [declaredTypeOf(program, node)?.text ?? []].flat(),
  annotated: (program, node) => fieldAt(program, node)?.annotations ?? [],
  says: (program, node) => outlineOf(program, node).match(/\w+|\S/g) ?? [],
  mentions: (program, node) => program.textOf(node).match(/[\w$]+/g) ?? [],
  "set-up-with": settingsOf,
};

const TESTS: Record<Condition["test"] & string, (program: Program, node: Node) => boolean> = {
  global: (program, node) => node.kind === "name" && !program.variableOf(node),
  pattern: (program, node) => patternOf(program, node) !== null,
  "built-string": (program, node) => compositionOf(program, node) !== null,
  rooted: (program, node) =>
    ["/", `/${HOLE}`].includes(
      String(compositionOf(program, node)?.text ?? constantOf(program, node)),
    ),
  returned(program, node) {
    const parent = program.parentOf(node);
    return (parent?.kind === "call" ? program.parentOf(parent) : parent)?.kind === "return";
  },
  "in-route"(program, node) {
    const owner = program.enclosing(node, "function");
    return owner !== null && handlersOf(program).get(owner)?.kind === "request";
  },
  "not-html": isNotHtml,
};

function holds(program: Program, node: Node, condition: Condition, row: Place): boolean {
  if (condition.test && !TESTS[condition.test](program, node)) return false;
  return Object.entries(ASPECTS).every(([aspect, wordsIn]) => {
    const names = condition[aspect as Aspect];
    return (
      !names || wordsIn(program, node).some((word) => isAmong(word, names, row["ignore-case"]))
    );
  });
}
