import type { Program } from "../../analysis/syntax/program.js";
import { constantOf, optionOf, valueOf } from "../../analysis/syntax/resolve.js";
import { type CallFacts, factsOf, wordOf } from "../../analysis/code/security/calls.js";
import {
  mentionsAuthentication,
  servesTools,
  usesToolLibrary,
} from "../../analysis/code/security/servers.js";
import { outlineOf } from "../../analysis/code/security/text.js";
import type { Node } from "../../analysis/syntax/tree.js";
import { descendantsOf, stringOf } from "../../analysis/syntax/walk.js";
import { code } from "../../core/prose.js";
import { lineWith, type Occurrence, patternRule } from "./pattern-rule.js";

const LISTENERS = /^(listen|run|serve|start|bind|FastMCP|run_app|ListenAndServe|Listen|Start|Run)$/;

export const openToolServer = patternRule({
  id: "code/open-tool-server",
  title: "A tool server is open to anyone",
  level: "review",
  cwe: ["CWE-306"],
  advisories: ["CVE-2026-23744", "CVE-2026-22812"],
  fix: "Listen on `127.0.0.1`, name the origins that may call, and require a token.",
  mentions: /0\.0\.0\.0|::|cors|Allow-Origin|ListenAndServe|\.(Start|listen)\(/i,
  find(program) {
    if (!servesTools(program) || mentionsAuthentication(program)) return [];
    return program.all("call").flatMap((call) => {
      const facts = factsOf(program, call);
      return (
        openAddress(program, facts) ??
        defaultAddress(program, facts) ??
        openOrigin(program, facts) ??
        []
      );
    });
  },
});

function openAddress(program: Program, { call, method }: CallFacts): Occurrence | null {
  if (!LISTENERS.test(method)) return null;
  const options = ["host", "hostname"].flatMap((name) => optionOf(program, call, name) ?? []);
  const everywhere = program.language.id === "go" ? /^(0\.0\.0\.0)?:[\d\0]/ : /^(0\.0\.0\.0|::)$/;
  const address = [...options, ...call.args]
    .map((arg) => defaultOf(program, arg))
    .find((arg) => everywhere.test(outlineOf(program, arg)));
  if (!address) return null;
  const text = program.textOf(address);
  return {
    node: address.kind === "literal" ? address : call,
    identity: "address",
    advisories: ["CVE-2026-23744"],
    message: `This server offers tools or commands on every network interface (${code(text)}), and the file shows no authentication.`,
    suggestion: text.includes("0.0.0.0")
      ? lineWith(program, address, text.replace("0.0.0.0", "127.0.0.1"))
      : undefined,
  };
}

/** Given a port and no host, Node listens on every interface. */
function defaultAddress(program: Program, { call, method }: CallFacts): Occurrence | null {
  if (program.language.id !== "javascript" || method !== "listen" || !usesToolLibrary(program))
    return null;
  const [port, host] = call.args.map((arg) => defaultOf(program, arg));
  const isPort =
    port?.kind === "literal"
      ? typeof port.value === "number"
      : /port/i.test(port ? program.textOf(port) : "");
  if (!isPort || port?.kind === "record" || (host && host.kind !== "function")) return null;
  return {
    node: call,
    identity: "address",
    advisories: ["CVE-2026-23744"],
    message:
      "This server names no host, so it offers its tools on every network interface, and the file shows no authentication.",
  };
}

/** The value that holds when the environment sets none. */
function defaultOf(program: Program, node: Node): Node {
  const value = valueOf(program, node);
  if (value.kind === "binary" && (value.operator === "||" || value.operator === "??"))
    return value.right;
  return (
    (value.kind === "call" && /^(getenv|get)$/.test(wordOf(value)) ? value.args[1] : null) ?? value
  );
}

function openOrigin(program: Program, { call, name, method }: CallFacts): Occurrence | null {
  const [first, second] = call.args;
  const origins = ["origin", "origins", "allow_origins"].flatMap(
    (key) => optionOf(program, call, key) ?? [],
  );
  const isAnyOrigin = (node: Node) =>
    constantOf(program, node) === true ||
    descendantsOf(valueOf(program, node)).some((each) => stringOf(each) === "*");
  const isMiddleware =
    /^(cors|hono\/cors\.cors|flask_cors\.CORS)$/.test(name) ||
    (method === "add_middleware" && origins.length > 0);
  const isOpenByDefault =
    origins.length === 0 && call.args.length <= Number(program.language.id === "python");
  const isOpenHeader =
    stringOf(first)?.toLowerCase() === "access-control-allow-origin" && stringOf(second) === "*";
  if (!isOpenHeader && !(isMiddleware && (isOpenByDefault || origins.some(isAnyOrigin))))
    return null;
  return {
    node: call,
    identity: "origin",
    cwe: ["CWE-942", "CWE-306"],
    advisories: ["CVE-2026-22812"],
    message:
      "This server offers tools or commands, allows calls from any web origin, and the file shows no authentication. Any page that its user visits can call it.",
  };
}
