import type { CallPattern } from "../../models/fields.js";
import { isAmong, type Names } from "../../models/names.js";
import { oncePerProgram, type Program } from "../../syntax/program.js";
import { qualifiedNameOf } from "../../syntax/resolve.js";
import type { Call, Node } from "../../syntax/tree.js";
import { lastNameOf, receiverOf } from "../../syntax/walk.js";

/** Patterns are run on wordings, so their length is bounded. */
const LONGEST_WORDING = 500;
const WORD = /[A-Z]+(?=[A-Z][a-z])|[A-Z]*[a-z\d]+|[A-Z]+/g;

/** The facts that tables match a call by. */
export interface CallFacts {
  call: Call;
  /** The same node, under the name that all places of the models share. */
  self: Node;
  args: readonly Node[];
  /** The qualified name, or "" if it has none. */
  name: string;
  /** The last word of the callee, with aliases resolved. */
  method: string;
  receiver: Node | null;
  /** The last word of the receiver, such as `db` in `this.db.query()`, or "". */
  owner: string;
}

const knownFacts = oncePerProgram(() => new Map<Call, CallFacts>());

export function factsOf(program: Program, call: Call): CallFacts {
  const known = knownFacts(program).get(call);
  if (known) return known;
  const name = withoutAlias(program, qualifiedNameOf(program, call.callee) ?? "");
  const receiver = receiverOf(call);
  const method = (receiver ? null : /\.(\w+)$/.exec(name)?.[1]) ?? lastNameOf(call.callee) ?? "";
  const owner = receiver ? wordOf(receiver) : "";
  const facts = { call, self: call, args: call.args, name, method, receiver, owner };
  knownFacts(program).set(call, facts);
  return facts;
}

/** `fs-extra.readFile` is `fs.readFile`. The longest alias counts. */
function withoutAlias({ models }: Program, name: string): string {
  const words = name.split(".");
  for (let length = words.length - 1; length > 0; length--) {
    const module = words.slice(0, length).join(".");
    const alias = models.aliases.find(({ also }) => isAmong(module, also));
    if (alias) return [alias.module, ...words.slice(length)].join(".");
  }
  return name;
}

/** Whether a call is all that a row of the models says of it. */
export function matchesCall(
  program: Program,
  row: CallPattern,
  { name, method, owner }: Pick<CallFacts, "name" | "method" | "owner">,
): boolean {
  const fits = (text: string, names?: Names) => !names || isAmong(text, names, row["ignore-case"]);
  return (
    fits(name, row.function) &&
    fits(method, row.method) &&
    fits(owner, row.receiver) &&
    (!row.imports || modulesOf(program).some((module) => fits(module, row.imports)))
  );
}

/** The last word of a name, a member or the function that is called, or "". */
export function wordOf(node: Node): string {
  const inner = node.kind === "unary" ? node.operand : node;
  return lastNameOf(inner.kind === "call" ? inner.callee : inner) ?? "";
}

/** `isSafeURL` and `is_safe_url` are both "is safe url". */
export function wordsOf(identifier: string): string {
  return identifier.slice(0, LONGEST_WORDING).match(WORD)?.join(" ").toLowerCase() ?? "";
}

/** The modules that a file imports or requires. */
export const modulesOf = oncePerProgram((program) => [
  ...program.all("import").map(({ module }) => module),
  ...program
    .all("call")
    .flatMap((call) =>
      lastNameOf(call.callee) === "require" ? (qualifiedNameOf(program, call) ?? []) : [],
    ),
]);

export function importsAny(program: Program, modules: Names): boolean {
  return modulesOf(program).some((module) => isAmong(module, modules));
}
