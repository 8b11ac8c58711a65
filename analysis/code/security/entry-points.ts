import { groupBy } from "../../../core/collections.js";
import { oncePerProgram, type Program } from "../../syntax/program.js";
import { valueOf } from "../../syntax/resolve.js";
import { functionOf, isMethod } from "../../taint/callees.js";
import type { FunctionNode, Node } from "../../syntax/tree.js";
import { dottedNameOf, entryOf, lastNameOf, stringOf } from "../../syntax/walk.js";
import { type CallFacts, factsOf } from "./calls.js";
import type { SourceKind } from "./weaknesses.js";

/** A function that something outside the program calls. */
export interface Handler {
  kind: Extract<SourceKind, "request" | "tool" | "message" | "archive">;
  safeFields?: string[];
  schemas?: Node[];
}

const ROUTE_METHODS =
  /^(get|post|put|patch|delete|del|head|options|all|use|route|api_route|websocket)$/;
const TOOL_REGISTRARS =
  /^(tool|registerTool|addTool|add_tool|defineTool|createTool|registerPrompt|from_function)$/;
const TOOL_DECORATORS =
  /(^|\.)(tool|tool_plain|call_tool|function_tool|kernel_function|read_resource)(\(\))?$|mcp\.(resource|prompt)\(\)$/;
const TOOL_FUNCTION_KEYS = ["execute", "handler", "func", "run", "invoke", "cb"];
const TOOL_SCHEMA_KEYS = ["inputSchema", "parameters", "schema", "args"];
export const GO_TOOL_REQUEST = /\.(CallTool(Request|Params\w*)|ToolCall)\b/;
/** Functions that a JavaScript framework calls with a request, by their name and their file. */
const ROUTE_FUNCTIONS: [name: RegExp, path: RegExp][] = [
  [/^(GET|POST|PUT|PATCH|DELETE|getServerSideProps)$/, /./],
  [/^(loader|action)$/, /(^|\/)routes\//],
  [/^load$/, /\/\+(page|layout)\.server\.[jt]s$/],
];
/** Their messages come from the same program. */
const OWN_CHANNELS = /process|worker|port|child|self/i;

const usesByVariable = oncePerProgram((program) =>
  groupBy(program.all("name"), (name) => program.variableOf(name)),
);

export const handlersOf = oncePerProgram((program) => {
  const handlers = new Map<FunctionNode, Handler>();
  const register = (node: Node | null, handler: Handler | null) => {
    const definition = node && handler && functionOf(program, node);
    if (definition) handlers.set(definition, handler);
  };
  for (const definition of program.all("function"))
    register(definition, declaredHandler(program, definition));
  for (const call of program.all("call")) {
    const handler = registeredHandler(program, factsOf(program, call));
    for (const arg of handler ? call.args : []) register(arg, handler);
  }
  for (const record of program.all("record")) {
    const isTool =
      entryOf(record, "description") && TOOL_SCHEMA_KEYS.some((key) => entryOf(record, key));
    for (const key of isTool ? TOOL_FUNCTION_KEYS : []) {
      register(entryOf(record, key), { kind: "tool", schemas: [record] });
    }
  }
  return handlers;
});

function declaredHandler(program: Program, definition: FunctionNode): Handler | null {
  const decorators = definition.decorators.map((decorator) => dottedNameOf(decorator) ?? "");
  const name = program.nameOf(definition) ?? "";
  if (decorators.some((decorator) => TOOL_DECORATORS.test(decorator))) return { kind: "tool" };
  if (program.language.id === "go") {
    return definition.parameters.some(({ type }) => GO_TOOL_REQUEST.test(type?.text ?? ""))
      ? { kind: "tool" }
      : null;
  }
  if (/^_a?run$|^_call$/.test(name)) {
    const bases = program.enclosing(definition, "class")?.bases ?? [];
    if (bases.some((base) => lastNameOf(base)?.endsWith("Tool"))) return { kind: "tool" };
  }
  if (/^on_?message$/.test(name)) return { kind: "message" };
  const route = definition.decorators.find(
    (decorator) => decorator.kind === "call" && isRoute(program, factsOf(program, decorator)),
  );
  if (route) {
    const converted = program.textOf(route).matchAll(/<(?:int|float|uuid):(\w+)>/g);
    return { kind: "request", safeFields: [...converted].flatMap(([, field]) => field ?? []) };
  }
  const { language, document } = program;
  return language.id === "javascript" &&
    ROUTE_FUNCTIONS.some(([names, paths]) => names.test(name) && paths.test(document.path))
    ? { kind: "request" }
    : null;
}

function registeredHandler(program: Program, facts: CallFacts): Handler | null {
  const { call, method, owner } = facts;
  if (TOOL_REGISTRARS.test(method)) return { kind: "tool", schemas: call.args };
  if (program.language.id !== "javascript") return null;
  if (
    method === "createServer" ||
    (isRoute(program, facts) && /app|router|server|fastify|api|route/i.test(owner))
  )
    return { kind: "request" };
  const event = /^(on|once|addEventListener)$/.test(method) ? stringOf(call.args[0]) : null;
  if (event === "entry") return { kind: "archive" };
  if (event === "message" && !OWN_CHANNELS.test(owner)) return { kind: "message" };
  const isSocketEvent =
    event !== null &&
    /^(socket|ws)$/.test(owner) &&
    !/error|close|connect|end|open|timeout/.test(event);
  return isSocketEvent ? { kind: "message" } : null;
}

export function isRoute(program: Program, { call, method, receiver }: CallFacts): boolean {
  const [first] = call.args;
  const path = first ? stringOf(valueOf(program, first)) : null;
  return receiver !== null && ROUTE_METHODS.test(method) && path !== null && /^([/*]|$)/.test(path);
}

/** Whether code outside the file can call it, as far as the file shows. */
export function isExported(program: Program, definition: FunctionNode): boolean {
  const name = program.nameOf(definition) ?? "";
  const parent = program.parentOf(definition);
  if (program.language.id === "go") return /^[A-Z]/.test(name);
  if (name.startsWith("_") && !name.endsWith("__")) return false;
  if (program.language.id === "python")
    return definition.form !== "expression" && !program.enclosing(definition, "function");
  if (isMethod(program, definition) || parent?.kind === "return" || parent?.kind === "export")
    return true;

  if (parent?.kind === "assign" && /^(export|assign)$/.test(program.parentOf(parent)?.kind ?? ""))
    return true;
  const variable = program.variableOf(parent?.kind === "assign" ? parent.target : definition);
  return (
    !!variable &&
    (usesByVariable(program).get(variable) ?? []).some((use) => isHandedOut(program, use))
  );
}

function isHandedOut(program: Program, use: Node): boolean {
  const parent = program.parentOf(use);
  if (parent?.kind === "call") {
    const holder = program.parentOf(parent);
    return (
      parent.callee !== use &&
      holder?.kind === "assign" &&
      /exports/.test(program.textOf(holder.target))
    );
  }
  if (parent?.kind === "member") return parent.name === "prototype";
  return (
    parent?.kind === "pair" ||
    parent?.kind === "return" ||
    (parent?.kind === "assign" && parent.value === use)
  );
}
