import { patternsOf } from "../../analysis/code/security/patterns.js";
import {
  mentions,
  mentionsAuthentication,
  usesToolLibrary,
} from "../../analysis/code/security/servers.js";
import { code } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

export const dnsRebinding = patternRule({
  id: "code/dns-rebinding",
  title: "An MCP server over HTTP does not check its host",
  level: "warn",
  cwe: ["CWE-1188"],
  advisories: ["CVE-2025-66414", "CVE-2025-66416"],
  fix: "Turn on the SDK's DNS rebinding protection and list the allowed hosts, or require a token.",
  find(program) {
    if (!usesToolLibrary(program) || mentionsAuthentication(program)) return [];
    const checksHost = mentions(program, program.models["host-check-words"]);
    const [found] = [
      ...patternsOf(program, "rebinding-protection-off"),
      ...(checksHost ? [] : patternsOf(program, "mcp-over-http")),
    ];
    if (!found) return [];
    const { node, advisories } = found;
    const what =
      node.kind === "call"
        ? `${code(program.textOf(node.callee))} serves MCP over HTTP, and the file shows no check of the host or of a token.`
        : "DNS rebinding protection is switched off, and the file shows no authentication.";
    return [
      {
        node,
        identity: node.kind,
        advisories,
        message: `${what} A web page can then reach it by pointing its own name at localhost.`,
      },
    ];
  },
});
