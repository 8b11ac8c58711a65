/**
 * What a file serves over HTTP, with the code that registers it. These are the models' `routes`,
 * and also what has guards but takes no input of its own: a mounted router, a view, a procedure.
 */
import { groupBy } from "../../core/collections.js";
import { factsOf, matchesCall, wordOf } from "../code/security/calls.js";
import { routesOf } from "../code/security/entry-points.js";
import { httpMethodNamedBy } from "../code/security/http-methods.js";
import { fits } from "../code/security/rows.js";
import { isAmong, type Names } from "../models/names.js";
import { oncePerProgram, type Program } from "../syntax/program.js";
import { constantOf, valueOf } from "../syntax/resolve.js";
import { type Call, makeNode, type Node } from "../syntax/tree.js";
import { argumentOf, lastNameOf, receiverOf, stringOf } from "../syntax/walk.js";
import { parametersOf } from "../taint/callees.js";
import { accessUseOf, isDecorator } from "./uses.js";

export interface Endpoint {
  /** The call or decorator that registers it, or else its declaration. */
  node: Node;
  /** In capitals. Null for any method, and where it is unknown. */
  method: string | null;
  /** As written, without the prefix of its router. */
  path: string | null;
  /** Of its handler, after that of the class. */
  name: string | null;
  /** A function, a class, or an expression for one, perhaps inside calls that wrap it. */
  handler: Node;
  /** The other arguments of its registration. */
  middleware: Node[];
  router: Node | null;
}

const HTTP_METHOD = /^(get|post|put|patch|delete|head|options)$/i;

export const endpointsOf = oncePerProgram((program): Endpoint[] => {
  const registered = program.all("call").flatMap((call) => registeredBy(program, call) ?? []);
  const handlers = new Set(registered.map(({ handler }) => valueOf(program, handler)));
  const declared = declaredIn(program).filter(({ handler }) => !handlers.has(handler));
  const rules = program.all("call").flatMap((call) => pathRuleAt(program, call) ?? []);
  // On a class with routes of its own, a decorator only gives their prefix.
  const owners = new Set<Node | null>(registered.map(({ handler }) => program.parentOf(handler)));
  const served = registered.filter(({ handler }) => !owners.has(handler));
  return [...served, ...declared, ...rules].sort((one, other) => one.node.start - other.node.start);
});

/** How a message names it, such as `DELETE /keys/:id`. */
export function labelOf({ method, path, name }: Endpoint): string {
  if (!path) return name ?? method ?? "/";
  return method ? `${method} ${path}` : path;
}

const routesByLine = oncePerProgram((program) => groupBy(routesOf(program), ({ line }) => line));

function registeredBy(program: Program, call: Call): Endpoint | null {
  const facts = factsOf(program, call);
  const label = pathIn(program, call);
  const decorates = isDecorator(program, call);
  const hasPath = /^([/*]|$)/.test(label ?? "none");
  // A path shows a route on any receiver. With none, `Promise.all(…)` and `cache.get(…)` look the same.
  const isRoute = program.models.routes.some(
    (row) =>
      row.kind === "request" &&
      (row.function ?? row.method) !== undefined &&
      (row.decorates ?? false) === decorates &&
      (hasPath
        ? matchesCall(program, row, facts)
        : !row["needs-path"] && fits(program, row, facts)),
  );
  if (!isRoute && !accessUseOf(program, call, "endpoint")) return null;

  const args = call.args.filter((arg) => typeof constantOf(program, arg) !== "string");
  const handler = decorates
    ? program.parentOf(call)
    : args.findLast((arg) => !["keyword", "record"].includes(arg.kind));
  if (!handler || (!decorates && isClientRequest(program, call, handler))) return null;
  // That of an interface may describe a client as well as a server.
  if (handler.kind === "function" && handler.isSignature) return null;
  const [, verb, path = label] = /^([A-Z]+) +(\/.*)/.exec(label ?? "") ?? [];
  const listed = routesByLine(program).get(program.lineOf(call))?.at(-1)?.method;
  // The method may also wrap the handler, as in `route("/a", get(show))`.
  const wrapper = handler.kind === "call" ? httpMethodNamedBy(wordOf(handler)) : null;
  return {
    node: call,
    method: verb ?? httpMethodNamedBy(facts.method) ?? wrapper ?? listed ?? null,
    path,
    name: (decorates ? null : keyOf(program, call)) ?? nameOf(program, handler),
    handler,
    middleware: args.filter((arg) => arg !== handler),
    router: facts.receiver,
  };
}

/** A line of a central table of access, as in `requestMatchers("/admin/**").hasRole("ADMIN")`. */
function pathRuleAt(program: Program, decision: Call): Endpoint | null {
  const matcher = receiverOf(decision);
  if (matcher?.kind !== "call" || !accessUseOf(program, matcher, "path-rule")) return null;
  const paths = matcher.args.map((arg) => stringOf(arg) ?? program.textOf(arg));
  const path = paths.join(" ") || "/**";
  const node = makeNode("literal", { start: matcher.end, end: decision.end }, { value: path });
  return {
    node,
    method: null,
    path,
    name: null,
    handler: node,
    middleware: [decision],
    router: null,
  };
}

/** The first argument, or that of a call before it: `router.route("/a").get(show)`. */
function pathIn(program: Program, call: Call): string | null {
  const own = call.args[0] && constantOf(program, call.args[0]);
  if (typeof own === "string") return own;
  if (isDecorator(program, call)) return pathBeside(program, call);
  let link = receiverOf(call);
  while (link?.kind === "call" && HTTP_METHOD.test(wordOf(link))) link = receiverOf(link);
  return link?.kind === "call" ? stringOf(link.args[0]) : null;
}

/** The path in `@GetMapping(path = "/a")`, or in a decorator of its own: `@GET @Path("/a")`. */
function pathBeside(program: Program, route: Call): string | null {
  const decorators = program.enclosing(route, "function")?.decorators ?? [];
  const own = decorators.find((each) => isAmong(wordOf(each), program.models["path-decorators"]));
  const given = own?.kind === "call" ? own.args[0] : argumentOf(route, 0, "path");
  const first = given?.kind === "list" ? given.items[0] : given;
  const path = first && constantOf(program, first);
  return typeof path === "string" ? path : null;
}

/** `await api.post("/users", user)` has no function to call, and its result is used. */
function isClientRequest(program: Program, call: Call, handler: Node): boolean {
  if (valueOf(program, handler).kind === "function") return false;
  const parent = program.parentOf(call);
  if (parent?.kind === "member") return /^(then|catch|finally)$/.test(parent.name);
  return /^(unary|return|assign)$/.test(parent?.kind ?? "") && HTTP_METHOD.test(wordOf(call));
}

function keyOf(program: Program, node: Node): string | null {
  const parent = program.parentOf(node);
  if (parent?.kind === "pair") return stringOf(parent.key);
  return parent?.kind === "assign" ? lastNameOf(parent.target) : null;
}

function nameOf(program: Program, handler: Node): string | null {
  if (handler.kind === "call") return handler.args[0] ? nameOf(program, handler.args[0]) : null;
  if (handler.kind !== "function" && handler.kind !== "class")
    return lastNameOf(handler) && program.textOf(handler);
  const name = program.nameOf(handler) ?? keyOf(program, handler);
  const owner = program.enclosing(handler, "class")?.name;
  return owner && name ? `${owner}.${name}` : name;
}

/** Handlers that a framework finds by their name, their class or their file. */
function declaredIn(program: Program): Endpoint[] {
  const routed = routesOf(program)
    .filter(({ kind, path }) => kind === "request" && path === null)
    .filter(({ handler }) => isDeclaredRoute(program, handler))
    .map(({ handler }) => handler);
  const views = [
    ...program.all("function"),
    ...program.all("class"),
    ...program.all("call"),
  ].filter((node) => !program.enclosing(node, "function") && isView(program, node));
  const all = new Set([...routed, ...views]);
  // A class stands for its handlers only if it inherits them all.
  const owners = new Set<Node | null>([...all].map((node) => program.enclosing(node, "class")));
  return [...all]
    .filter((node) => !owners.has(node))
    .map((node) => {
      const word = declaredNameOf(program, node);
      const method = httpMethodNamedBy(word);
      const name = node.kind === "call" ? word : (nameOf(program, node) ?? word);
      return { node, method, path: null, name, handler: node, middleware: [], router: null };
    });
}

/** A helper that only takes the request is a source of input too, and no route. */
function isDeclaredRoute(program: Program, handler: Node): boolean {
  if (handler.kind !== "function") return false;
  return handler.decorators.length > 0 || HTTP_METHOD.test(declaredNameOf(program, handler));
}

function declaredNameOf(program: Program, node: Node): string {
  const own = node.kind === "function" || node.kind === "class" ? program.nameOf(node) : null;
  return own ?? keyOf(program, node) ?? "";
}

function isView(program: Program, node: Node): boolean {
  const name = declaredNameOf(program, node);
  const isHidden = node.kind === "function" && (node.visibility ?? "public") !== "public";
  if (name === "" || isHidden) return false;
  const owner = node.kind === "class" ? node : program.enclosing(node, "class");
  const first = node.kind === "function" && !owner ? parametersOf(program, node)[0] : undefined;
  const isNamed = (words: string[], names?: Names) =>
    !names || words.some((word) => isAmong(word, names));
  return program.models.views.some(
    (row) =>
      isNamed([name], row.named) &&
      isNamed([program.document.path], row.path) &&
      isNamed(first ? [wordOf(first.target)] : [], row.takes) &&
      isNamed(owner?.bases.map(wordOf) ?? [], row.extends),
  );
}
