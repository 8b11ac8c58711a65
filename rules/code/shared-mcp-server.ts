import type { Program } from "../../analysis/syntax/program.js";
import { constantOf, optionOf, valueOf } from "../../analysis/syntax/resolve.js";
import { factsOf, wordOf } from "../../analysis/code/security/calls.js";
import { usesToolLibrary } from "../../analysis/code/security/servers.js";
import { isRequest } from "../../analysis/code/security/sources.js";
import type { Call, Node } from "../../analysis/syntax/tree.js";
import { code } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

export const sharedMcpServer = patternRule({
  id: "code/shared-mcp-server",
  title: "One MCP server serves every client",
  level: "warn",
  cwe: ["CWE-362"],
  advisories: ["CVE-2026-25536"],
  fix: "Create the server and its transport inside the handler, or once for each session.",
  mentions: /ServerTransport/,
  find: (program) =>
    program.all("call").flatMap((node) => {
      const shared = sharedReceiverOf(program, node);
      if (!shared || !usesToolLibrary(program) || !isInHandler(program, node)) return [];
      const message = `${code(program.textOf(shared))} is made once and used for every request, so one client's response can be sent to another.`;
      return { node, identity: "shared", message };
    }),
});

function sharedReceiverOf(program: Program, call: Call): Node | null {
  const { method, receiver } = factsOf(program, call);
  const made = receiver && valueOf(program, receiver);
  if (made?.kind !== "call" || program.enclosing(made, "function")) return null;
  if (method === "connect") return /^(Mcp)?Server$/.test(wordOf(made)) ? receiver : null;
  if (method !== "handleRequest" || !wordOf(made).endsWith("ServerTransport")) return null;
  // A transport with sessions refuses a second client.
  const sessions = optionOf(program, made, "sessionIdGenerator");
  return !sessions || constantOf(program, sessions) === null ? receiver : null;
}

function isInHandler(program: Program, node: Node): boolean {
  const parameters = program.enclosing(node, "function")?.parameters ?? [];
  return parameters.some(({ target }) => isRequest(program, target));
}
