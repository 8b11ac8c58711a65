import { groupBy } from "../../core/collections.js";
import { oncePerProgram, type Program } from "../syntax/program.js";
import { qualifiedNameOf, valueOf } from "../syntax/resolve.js";
import type { Call, FunctionNode, Node, NodeOf } from "../syntax/tree.js";
import { lastNameOf, receiverOf } from "../syntax/walk.js";

/** On an unknown object, these are more likely the language's own than a method of this file. */
const COMMON_METHODS = new Set(
  "add append apply call catch close delete end exec filter find forEach format get has includes indexOf join map match on open parse pop push read replace resolve send set slice split test then toString trim update write".split(
    " ",
  ),
);

const methodsByName = oncePerProgram((program) =>
  groupBy(
    program.all("function").filter((each) => isMethod(program, each)),
    (each) => program.nameOf(each),
  ),
);

/** A function of a class, or one that is stored in an object's field. */
export function isMethod(program: Program, definition: FunctionNode): boolean {
  const parent = program.parentOf(definition);
  if (definition.form === "method" || parent?.kind === "pair") return true;
  return parent?.kind === "assign" && parent.target.kind === "member";
}

/** `this`, an alias of it, Python's `self` or a Go method's receiver. */
export function isSelf(program: Program, node: Node): boolean {
  if (node.kind !== "name") return false;
  const value = valueOf(program, node);
  if (value.kind === "name" && value.name === "this") return true;
  const declaration = program.variableOf(node)?.declaration;
  const owner = declaration && program.parentOf(declaration);
  return owner?.kind === "function" && selfOf(program, owner) === declaration;
}

function selfOf(program: Program, definition: FunctionNode): NodeOf<"parameter"> | null {
  const [first] = definition.parameters;
  const isPythonSelf =
    program.language.id === "python" &&
    /^(self|cls)$/.test((first && lastNameOf(first.target)) ?? "");
  return isPythonSelf ? (first ?? null) : definition.receiver;
}

/** The parameters that a caller's arguments fill. */
export function parametersOf(program: Program, definition: FunctionNode): NodeOf<"parameter">[] {
  const self = selfOf(program, definition);
  return definition.parameters.filter((parameter) => parameter !== self);
}

/** The function of this file that a node stands for. A method is known by its name, if only one has it. */
export function functionOf(program: Program, node: Node): FunctionNode | null {
  const value = valueOf(program, node);
  if (value.kind === "function") return value;
  if (value.kind === "class") return constructorOf(value);
  const bound = value.kind === "call" && lastNameOf(value.callee) === "bind" && receiverOf(value);
  const member = bound || value;
  if (member.kind !== "member") return null;
  const [method, another] = methodsByName(program).get(member.name) ?? [];
  if (!method) return null;
  if (isSelf(program, member.object)) return another ? siblingMethod(program, member) : method;
  const owner = qualifiedNameOf(program, member.object);
  const isLocal = owner === null || /^(module\.)?exports$/.test(owner);
  return isLocal && !another && !COMMON_METHODS.has(member.name) ? method : null;
}

export function constructorOf({ members }: NodeOf<"class">): FunctionNode | null {
  return methodAmong(members, "constructor") ?? methodAmong(members, "__init__");
}

function siblingMethod(program: Program, member: NodeOf<"member">): FunctionNode | null {
  return methodAmong(program.enclosing(member, "class")?.members ?? [], member.name);
}

function methodAmong(members: readonly Node[], name: string): FunctionNode | null {
  return (
    members.find(
      (member): member is FunctionNode => member.kind === "function" && member.name === name,
    ) ?? null
  );
}

/** The parameter that each argument fills. A spread argument may fill any that are left. */
export function parametersFilledBy(
  parameters: readonly NodeOf<"parameter">[],
  call: Call,
  position: number,
): NodeOf<"parameter">[] {
  const arg = call.args[position];
  if (arg?.kind === "spread") return parameters.slice(Math.min(position, parameters.length - 1));
  if (arg?.kind === "keyword")
    return parameters.filter(({ target }) => lastNameOf(target) === arg.name);
  const rest = parameters.slice(0, position + 1).find(({ isRest }) => isRest);
  return [rest ?? parameters[position] ?? []].flat();
}
