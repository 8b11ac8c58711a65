import { isAmong } from "../../models/names.js";
import type { Program } from "../../syntax/program.js";
import { constantOf, valueOf } from "../../syntax/resolve.js";
import type { Call, Node } from "../../syntax/tree.js";
import { receiverOf } from "../../syntax/walk.js";
import { factsOf } from "./calls.js";

/** A test of how a string starts or ends, or of what it holds. */
export interface AffixTest {
  call: Call;
  place: "start" | "end" | "anywhere";
  subject: Node;
  affix: Node;
}

export function affixTestsOf(program: Program): AffixTest[] {
  return program.all("call").flatMap((call) => {
    const { name, method, receiver } = factsOf(program, call);
    const isFunction = isAmong(name, program.models["string-functions"]);
    const [subject, affix] = isFunction ? call.args : [receiver, call.args[0]];
    const place = placeOf(program, call, method);
    return place && subject && affix ? { call, place, subject, affix } : [];
  });
}

function placeOf(program: Program, call: Call, method: string): AffixTest["place"] | null {
  if (isAmong(method, program.models["prefix-tests"])) return "start";
  if (isAmong(method, program.models["suffix-tests"])) return "end";
  if (isAmong(method, program.models["substring-tests"])) return "anywhere";
  const parent = program.parentOf(call);
  const isComparedWithZero =
    parent?.kind === "binary" &&
    /^[=!]=/.test(parent.operator) &&
    constantOf(program, parent.right) === 0;
  return isComparedWithZero && isAmong(method, program.models["position-finders"]) ? "start" : null;
}

/** The list that a variable takes its values from, in a loop or a callback such as `some`. */
export function listBehind(program: Program, node: Node): Node | null {
  const declaration = program.variableOf(node)?.declaration;
  if (declaration?.kind === "loop") return declaration.over;
  const callback = declaration?.kind === "parameter" ? program.parentOf(declaration) : null;
  const call = callback && program.parentOf(callback);
  return call?.kind === "call" ? receiverOf(call) : null;
}

/** The values that a node can have, where it is an item of a list that is written out. */
export function candidatesOf(program: Program, node: Node): Node[] {
  const value = valueOf(program, listBehind(program, node) ?? node);
  return value.kind === "list" ? value.items : [node];
}
