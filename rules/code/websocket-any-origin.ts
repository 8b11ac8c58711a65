import type { Program } from "../../analysis/syntax/program.js";
import { constantOf } from "../../analysis/syntax/resolve.js";
import { patternsOf } from "../../analysis/code/security/patterns.js";
import {
  mentions,
  mentionsAuthentication,
  servesTools,
} from "../../analysis/code/security/servers.js";
import type { Node } from "../../analysis/syntax/tree.js";
import { patternRule } from "./pattern-rule.js";

export const websocketAnyOrigin = patternRule({
  id: "code/websocket-any-origin",
  title: "A WebSocket server accepts any origin",
  level: "warn",
  cwe: ["CWE-1385"],
  advisories: ["CVE-2025-52882"],
  fix: "Check the `Origin` header against a list, or require a token in the handshake.",
  find(program) {
    const nodes = [...uncheckedServers(program), ...checksThatPassAll(program)];
    if (nodes.length === 0 || mentionsAuthentication(program)) return [];
    return nodes.map((node) => ({
      node,
      identity: "server",
      level: servesTools(program) ? "review" : undefined,
      message:
        "This WebSocket server checks neither the origin nor a token. Browsers let any page connect to one, even on localhost.",
    }));
  },
});

function uncheckedServers(program: Program): Node[] {
  const servers = patternsOf(program, "websocket-server").map(({ node }) => node);
  return servers.length > 0 && mentions(program, program.models["origin-check-words"])
    ? []
    : servers;
}

function checksThatPassAll(program: Program): Node[] {
  return patternsOf(program, "origin-check").flatMap(({ node, operands: [value] }) => {
    const [first] = value?.kind === "function" ? value.body.body : [];
    return first?.kind === "return" && first.value && constantOf(program, first.value) === true
      ? node
      : [];
  });
}
