import { oncePerProgram, type Program } from "../../syntax/program.js";
import { qualifiedNameOf } from "../../syntax/resolve.js";
import type { Call, Node } from "../../syntax/tree.js";
import { lastNameOf, receiverOf } from "../../syntax/walk.js";

/** Other names for the same functions. */
const SYNONYMS: [RegExp, string][] = [
  [/^(graceful-fs|fs-extra|mz\/fs|fs)(\/promises|\.promises)?\./, "fs."],
  [/^(path(\.posix|\.win32|\/posix)|pathe|upath)\./, "path."],
  [/^(mz\/child_process|child-process-promise|promisify-child-process)\./, "child_process."],
  [/^(posixpath|ntpath)\./, "os.path."],
  [/^io\/ioutil\./, "os."],
];

/** Patterns are run on wordings, so their length is bounded. */
const LONGEST_WORDING = 500;
const WORD = /[A-Z]+(?=[A-Z][a-z])|[A-Z]*[a-z\d]+|[A-Z]+/g;

/** The facts that tables match a call by. */
export interface CallFacts {
  call: Call;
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
  const written = qualifiedNameOf(program, call.callee) ?? "";
  const name = SYNONYMS.reduce((text, [pattern, common]) => text.replace(pattern, common), written);
  const receiver = receiverOf(call);
  const method = (receiver ? null : /\.(\w+)$/.exec(name)?.[1]) ?? lastNameOf(call.callee) ?? "";
  const facts = { call, name, method, receiver, owner: receiver ? wordOf(receiver) : "" };
  knownFacts(program).set(call, facts);
  return facts;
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

export function importsAny(program: Program, pattern: RegExp): boolean {
  return modulesOf(program).some((module) => pattern.test(module));
}
