import type { Program } from "../../analysis/syntax/program.js";
import { valueOf } from "../../analysis/syntax/resolve.js";
import { patternsOf } from "../../analysis/code/security/patterns.js";
import { usesToolLibrary } from "../../analysis/code/security/servers.js";
import { isRequest } from "../../analysis/code/security/sources.js";
import type { Node } from "../../analysis/syntax/tree.js";
import { receiverOf } from "../../analysis/syntax/walk.js";
import { code } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

export const sharedMcpServer = patternRule({
  id: "code/shared-mcp-server",
  title: "One MCP server serves every client",
  level: "warn",
  cwe: ["CWE-362"],
  advisories: ["CVE-2026-25536"],
  fix: "Create the server and its transport inside the handler, or once for each session.",
  find: (program) =>
    patternsOf(program, "shared-server").flatMap(({ node }) => {
      const shared = node.kind === "call" && receiverOf(node);
      if (!shared || !isMadeOnce(program, shared)) return [];
      if (!usesToolLibrary(program) || !isInHandler(program, node)) return [];
      const message = `${code(program.textOf(shared))} is made once and used for every request, so one client's response can be sent to another.`;
      return { node, identity: "shared", message };
    }),
});

function isMadeOnce(program: Program, object: Node): boolean {
  const made = valueOf(program, object);
  return made.kind === "call" && !program.enclosing(made, "function");
}

function isInHandler(program: Program, node: Node): boolean {
  const parameters = program.enclosing(node, "function")?.parameters ?? [];
  return parameters.some(({ target }) => isRequest(program, target));
}
