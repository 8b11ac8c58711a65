/**
 * What a router puts before all its routes. It may come from how the router was made
 * (`r.Group("/a", auth)`), from an earlier call on it (`router.use(auth)`), or from the router that
 * it is mounted on (`app.use("/a", auth, router)`).
 */
import { groupBy } from "../../core/collections.js";
import { wordOf } from "../code/security/calls.js";
import type { Use } from "../code/security/rows.js";
import { oncePerProgram, type Program } from "../syntax/program.js";
import { valueOf } from "../syntax/resolve.js";
import type { Node } from "../syntax/tree.js";
import { receiverOf, stringOf } from "../syntax/walk.js";
import { endpointsOf } from "./endpoints.js";
import { checkNamedBy, type Step, stepsIn } from "./guards.js";
import { accessUseOf, isDecorator } from "./uses.js";
import { hasWords } from "./words.js";

/** Routers inside routers, and links in a chain of calls. */
const MOST_LEVELS = 12;
/** Of the calls that add middleware to one router, or mount it. */
const MOST_CALLS = 50;

interface Applied extends Use {
  node: Node;
}

const appliedIn = oncePerProgram((program) => {
  const decorators = program.all("function").flatMap((each) => each.decorators);
  const all = [...new Set([...program.all("call"), ...decorators])].flatMap((node): Applied[] => {
    const mark = accessUseOf(program, node, "chained");
    if (mark) return [{ ...mark, node, args: [node] }];
    const use = accessUseOf(program, node, "middleware");
    if (!use || accessUseOf(program, node, "chain-middleware")) return [];
    // `@app.before_request` applies the function below it.
    const below = isDecorator(program, node) ? program.parentOf(node) : null;
    return [{ ...use, node, args: below ? [below] : use.args }];
  });
  const identify = (node: Node | null) => node && identityOf(program, node);
  return {
    byRouter: groupBy(all, ({ receiver }) => identify(receiver)),
    mounts: groupBy(endpointsOf(program), ({ handler }) => identify(handler)),
    routes: new Set(endpointsOf(program).map(({ node }) => node)),
  };
});

function identityOf(program: Program, node: Node): unknown {
  const isNamed = node.kind === "name" || node.kind === "member";
  return program.variableOf(node) ?? (isNamed ? program.textOf(node) : node);
}

/** The steps for a route that is registered at `place`, under `path`. */
export function stepsOnRouter(
  program: Program,
  router: Node | null,
  place: Node,
  path: string | null,
  seen = new Set<Node>(),
): Step[] {
  if (!router || seen.has(router) || seen.size > MOST_LEVELS) return [];
  seen.add(router);
  const outer = (node: Node | null, at = place) => stepsOnRouter(program, node, at, null, seen);
  const among = (nodes: readonly Node[]) =>
    nodes.flatMap((node) => (stringOf(node)?.match(/^(\/|$)/) ? [] : stepsIn(program, node)));
  const { byRouter, mounts, routes } = appliedIn(program);

  if (router.kind === "call") {
    // In `app.get("/a", auth, a).get("/b", b)`, the first route's guard is its own.
    const isOwn = routes.has(router) && !accessUseOf(program, router, "middleware");
    const isForEarlier = accessUseOf(program, router, "layer") !== null;
    const args = isOwn || isForEarlier ? [] : router.args.filter(({ kind }) => kind !== "literal");
    const isMark = accessUseOf(program, router, "chained") !== null;
    return [...among(isMark ? [router] : args), ...outer(receiverOf(router))];
  }
  const identity = identityOf(program, router);
  const applied = (byRouter.get(identity) ?? [])
    .filter((each) => appliesTo(program, each, place, path))
    .slice(0, MOST_CALLS)
    .flatMap(({ args }) => among(args));
  const mounted = (mounts.get(identity) ?? [])
    .slice(0, MOST_CALLS)
    .flatMap((mount) => [...among(mount.middleware), ...outer(mount.router, mount.node)]);
  const origin = originOf(program, router);
  return [...applied, ...mounted, ...(origin ? outer(origin) : namedGuard(program, router))];
}

function appliesTo(program: Program, { node, args }: Applied, place: Node, path: string | null) {
  if (node === place || (node.start > place.start && !isDecorator(program, place))) return false;
  // A call that mounts another router guards only that one.
  if (args.some((arg) => isRouter(program, arg))) return false;
  const prefix = stringOf(args[0]);
  return (
    !prefix?.startsWith("/") ||
    path === null ||
    path.startsWith(prefix.replace(/\/?(?<!\*)\*+$/, ""))
  );
}

function isRouter(program: Program, node: Node): boolean {
  return /rout(er|es?)$/i.test(wordOf(node)) && checkNamedBy(program, wordOf(node)) === null;
}

/** What made the router, or the router whose call hands it to a function: `r.Route("/a", func(r) …)`. */
function originOf(program: Program, router: Node): Node | null {
  const value = valueOf(program, router);
  if (value !== router) return value;
  const variable = program.variableOf(router);
  const holder = variable?.declaration.kind === "parameter" && program.parentOf(variable.owner);
  return holder && holder.kind === "call" ? receiverOf(holder) : null;
}

function namedGuard(program: Program, node: Node): Step[] {
  const key = wordOf(node);
  if (!hasWords(key, program.models["guarded-router-words"])) return [{ node, key, checks: null }];
  return [{ node, key, checks: /admin|owner/i.test(key) ? "permission" : "identity" }];
}
