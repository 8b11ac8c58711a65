import type { Program } from "../syntax/program.js";
import { optionOf } from "../syntax/resolve.js";
import { factsOf, wordOf } from "../code/security/calls.js";
import type { Call, Node, NodeOf } from "../syntax/tree.js";
import { argumentOf } from "../syntax/walk.js";

const GETTER = /env|^get$|^config$/i;
const MOST_HOPS = 8;

export interface SigningLiteral {
  node: NodeOf<"literal">;
  value: string;
}

/** The literals that can end up as the key of a call that signs, whatever they are called. */
export function findSigningLiterals(program: Program): SigningLiteral[] {
  const seen = new Set<Node>();
  const literalsBehind = (node: Node | null, hops: number): SigningLiteral[] => {
    if (!node || hops === 0 || seen.has(node)) return [];
    seen.add(node);
    if (node.kind === "literal")
      return typeof node.value === "string" ? [{ node, value: node.value }] : [];
    return sourcesOf(program, node).flatMap((source) => literalsBehind(source, hops - 1));
  };
  return program.all("call").flatMap((call) => literalsBehind(keyOf(program, call), MOST_HOPS));
}

function keyOf(program: Program, call: Call): Node | null {
  const { name, method } = factsOf(program, call);
  const [, position = null, option] =
    program.language.signing.calls.find(([callee]) => callee.test(name || method)) ?? [];
  const named = option === undefined ? null : optionOf(program, call, option);
  return named ?? (position === null ? null : argumentOf(call, position));
}

/** What a value may have been taken from. */
function sourcesOf(program: Program, node: Node): (Node | null)[] {
  switch (node.kind) {
    case "name":
      return program.variableOf(node)?.values ?? [];
    case "binary":
      return ["||", "??"].includes(node.operator) ? [node.left, node.right] : [];
    case "conditional":
      return [node.then, node.otherwise];
    case "call":
      return sourcesOfResult(program, node);
    default:
      return [];
  }
}

function sourcesOfResult(program: Program, call: Call): (Node | null)[] {
  const { receiver } = factsOf(program, call);
  const word = wordOf(call);
  const { convertsArgument, convertsReceiver } = program.language.signing;
  if (convertsReceiver?.test(word)) return [receiver];
  if (convertsArgument?.test(word || program.textOf(call.callee))) return [argumentOf(call, 0)];
  return GETTER.test(word) ? [argumentOf(call, 1, "default")] : [];
}
