import type { Program } from "../../analysis/syntax/program.js";
import { constantOf, optionOf } from "../../analysis/syntax/resolve.js";
import { factsOf } from "../../analysis/code/security/calls.js";
import {
  mentions,
  mentionsAuthentication,
  servesTools,
} from "../../analysis/code/security/servers.js";
import { settingsNamed } from "../../analysis/code/security/settings.js";
import type { Node } from "../../analysis/syntax/tree.js";
import { patternRule } from "./pattern-rule.js";

const SERVERS = /^(ws\.(WebSocketServer|(WebSocket\.)?Server)|websockets(\.\w+){0,2}\.serve)$/;

export const websocketAnyOrigin = patternRule({
  id: "code/websocket-any-origin",
  title: "A WebSocket server accepts any origin",
  level: "warn",
  cwe: ["CWE-1385"],
  advisories: ["CVE-2025-52882"],
  fix: "Check the `Origin` header against a list, or require a token in the handshake.",
  mentions: /websocket|["']ws["']|CheckOrigin/i,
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
  const servers = program
    .all("call")
    .filter(
      (call) => SERVERS.test(factsOf(program, call).name) && !optionOf(program, call, "noServer"),
    );
  return servers.length > 0 && mentions(program, /\b(origins?|verify client|process request)\b/)
    ? []
    : servers;
}

function checksThatPassAll(program: Program): Node[] {
  return settingsNamed(program, /^CheckOrigin$/).flatMap(({ node, value }) => {
    const [first] = value.kind === "function" ? value.body.body : [];
    return first?.kind === "return" && first.value && constantOf(program, first.value) === true
      ? node
      : [];
  });
}
