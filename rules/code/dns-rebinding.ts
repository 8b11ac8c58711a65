import type { Program } from "../../analysis/syntax/program.js";
import { constantOf, optionOf } from "../../analysis/syntax/resolve.js";
import { factsOf } from "../../analysis/code/security/calls.js";
import {
  mentions,
  mentionsAuthentication,
  usesToolLibrary,
} from "../../analysis/code/security/servers.js";
import { settingsNamed } from "../../analysis/code/security/settings.js";
import type { Call } from "../../analysis/syntax/tree.js";
import { code } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

const CHECKS_HOST =
  /\b(dns rebinding|allowed hosts|host header|host validation|trusted host|transport security|create mcp \w+ app)\b/;
const ADVISORIES = { javascript: ["CVE-2025-66414"], python: ["CVE-2025-66416"], go: [] };

export const dnsRebinding = patternRule({
  id: "code/dns-rebinding",
  title: "An MCP server over HTTP does not check its host",
  level: "warn",
  cwe: ["CWE-1188"],
  advisories: ["CVE-2025-66414", "CVE-2025-66416"],
  fix: "Turn on the SDK's DNS rebinding protection and list the allowed hosts, or require a token.",
  mentions: /ServerTransport|mcp|rebinding/i,
  find(program) {
    if (!usesToolLibrary(program)) return [];
    const switchedOff = settingsNamed(program, /^enable_?dns_?rebinding_?protection$/i).filter(
      ({ constant }) => constant === false,
    );
    const unprotected = mentions(program, CHECKS_HOST)
      ? []
      : program.all("call").filter((call) => servesHttp(program, call));
    const [node] = mentionsAuthentication(program)
      ? []
      : [...switchedOff.map((each) => each.node), ...unprotected];
    if (!node) return [];
    const what =
      node.kind === "call"
        ? `${code(program.textOf(node.callee))} serves MCP over HTTP, and the file shows no check of the host or of a token.`
        : "DNS rebinding protection is switched off, and the file shows no authentication.";
    return [
      {
        node,
        identity: node.kind,
        advisories: ADVISORIES[program.language.id],
        message: `${what} A web page can then reach it by pointing its own name at localhost.`,
      },
    ];
  },
});

function servesHttp(program: Program, call: Call): boolean {
  const { method } = factsOf(program, call);
  if (/(StreamableHTTP|SSE)ServerTransport$|^(sse|streamable_http)_app$/.test(method)) return true;
  const transport =
    method === "run" ? (optionOf(program, call, "transport") ?? call.args[0]) : null;
  return !!transport && /^(sse|(streamable-)?http)$/.test(String(constantOf(program, transport)));
}
