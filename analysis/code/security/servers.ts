import { oncePerProgram, type Program } from "../../syntax/program.js";
import { stringOf } from "../../syntax/walk.js";
import { factsOf, importsAny, wordsOf } from "./calls.js";
import { handlersOf } from "./entry-points.js";

const TOOL_LIBRARIES = /modelcontextprotocol|^(mcp|fastmcp)\b|mcp-go|mcp-handler|node-pty/;
const RUNS_COMMANDS = /^(child_process\.|execa|subprocess\.|os\.system$|os\/exec\.Command)/;
const AUTHENTICATION =
  /\b(auth|authn|authenticat\w+|authori[sz]\w+|oauth|bearer|jwt|passport|login required)\b/;
const CREDENTIAL = /\b(api key|token|secret)\b/;
const REQUEST_PART = /^(headers?|Header|query|cookies|args|searchParams)$/;

/** The words in a file's names and short strings. Comments promise nothing. */
const vocabularyOf = oncePerProgram((program) => {
  const names = program.nodes.flatMap((node) => {
    if (node.kind === "name" || node.kind === "member" || node.kind === "keyword") return node.name;
    const text = stringOf(node);
    return text !== null && /^[\w-]{1,40} ?$/.test(text) ? text : [];
  });
  return [...new Set(names)].map(wordsOf);
});

export function mentions(program: Program, words: RegExp): boolean {
  return vocabularyOf(program).some((name) => words.test(name));
}

/** Any sign that the file asks who is calling. It is taken at its word. */
export function mentionsAuthentication(program: Program): boolean {
  // A credential alone may be one that the server holds for another service.
  const readsRequests = program.all("member").some(({ name }) => REQUEST_PART.test(name));
  return mentions(program, AUTHENTICATION) || (readsRequests && mentions(program, CREDENTIAL));
}

export function usesToolLibrary(program: Program): boolean {
  return importsAny(program, TOOL_LIBRARIES);
}

/** An MCP server, or one whose handlers stand beside code that runs commands. */
export function servesTools(program: Program): boolean {
  if (usesToolLibrary(program)) return true;
  const hasRoutes = handlersOf(program).size > 0 || importsAny(program, /^net\/http$/);
  return (
    hasRoutes && program.all("call").some((call) => RUNS_COMMANDS.test(factsOf(program, call).name))
  );
}
