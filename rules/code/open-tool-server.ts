import { isAmong } from "../../analysis/models/names.js";
import type { Program } from "../../analysis/syntax/program.js";
import { constantOf, valueOf } from "../../analysis/syntax/resolve.js";
import { patternAt } from "../../analysis/code/security/patterns.js";
import {
  mentionsAuthentication,
  servesTools,
  usesToolLibrary,
} from "../../analysis/code/security/servers.js";
import { HOLE, outlineOf } from "../../analysis/code/security/text.js";
import type { Call, Node } from "../../analysis/syntax/tree.js";
import { descendantsOf, stringOf } from "../../analysis/syntax/walk.js";
import { code } from "../../core/prose.js";
import { lineWith, type Occurrence, patternRule } from "./pattern-rule.js";

export const openToolServer = patternRule({
  id: "code/open-tool-server",
  title: "A tool server is open to anyone",
  level: "review",
  cwe: ["CWE-306"],
  advisories: ["CVE-2026-23744", "CVE-2026-22812"],
  fix: "Listen on `127.0.0.1`, name the origins that may call, and require a token.",
  find(program) {
    if (!servesTools(program) || mentionsAuthentication(program)) return [];
    return program
      .all("call")
      .flatMap(
        (call) =>
          openAddress(program, call) ??
          defaultAddress(program, call) ??
          openOrigin(program, call) ??
          [],
      );
  },
});

function openAddress(program: Program, call: Call): Occurrence | null {
  // A part that is not fixed, such as a port, is read as a digit.
  const isOpen = (node: Node) =>
    isAmong(outlineOf(program, node).replaceAll(HOLE, "1"), program.models["open-addresses"]);
  const operands = patternAt(program, call, "listener")?.operands ?? [];
  const address = operands.map((operand) => defaultOf(program, operand)).find(isOpen);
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

/** Given a port and no host, some servers listen on every interface. */
function defaultAddress(program: Program, call: Call): Occurrence | null {
  if (!patternAt(program, call, "listener-on-every-address") || !usesToolLibrary(program))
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
  return patternAt(program, value, "environment-default")?.operands[0] ?? value;
}

function openOrigin(program: Program, call: Call): Occurrence | null {
  const [first, second] = call.args;
  const origins = patternAt(program, call, "cors")?.operands ?? [];
  const isAnyOrigin = (node: Node) =>
    constantOf(program, node) === true ||
    descendantsOf(valueOf(program, node)).some((each) => stringOf(each) === "*");
  const isOpenHeader =
    stringOf(first)?.toLowerCase() === "access-control-allow-origin" && stringOf(second) === "*";
  if (!isOpenHeader && !origins.some(isAnyOrigin) && !patternAt(program, call, "open-cors"))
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
