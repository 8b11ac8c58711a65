import { isAmong, type Names } from "../../models/names.js";
import { oncePerProgram, type Program } from "../../syntax/program.js";
import { stringOf } from "../../syntax/walk.js";
import { importsAny, wordsOf } from "./calls.js";
import { handlersOf } from "./entry-points.js";
import { patternsOf } from "./patterns.js";

const CREDENTIALS = ["api key", "token", "secret"];

/** The words in a file's names and short strings. Comments are left out. */
const vocabularyOf = oncePerProgram((program) => {
  const names = program.nodes.flatMap((node) => {
    if (node.kind === "name" || node.kind === "member" || node.kind === "keyword") return node.name;
    const text = stringOf(node);
    return text !== null && /^[\w-]{1,40} ?$/.test(text) ? text : [];
  });
  return [...new Set(names)].map(wordsOf);
});

export function mentions(program: Program, phrases: Names): boolean {
  const names = phrases.map((phrase) => `{** ,}${phrase}{ **,}`);
  return vocabularyOf(program).some((words) => isAmong(words, names));
}

/** Any sign that the file asks who is calling. It is taken at its word. */
export function mentionsAuthentication(program: Program): boolean {
  const { "credential-carriers": carriers, "authentication-words": words } = program.models;
  // A credential alone may be one that the server holds for another service.
  const readsRequests = program.all("member").some(({ name }) => isAmong(name, carriers));
  return mentions(program, words) || (readsRequests && mentions(program, CREDENTIALS));
}

export function usesToolLibrary(program: Program): boolean {
  return importsAny(program, program.models["tool-libraries"]);
}

/** An MCP server, or one whose handlers stand beside code that runs commands. */
export function servesTools(program: Program): boolean {
  if (usesToolLibrary(program)) return true;
  const hasRoutes =
    handlersOf(program).size > 0 || importsAny(program, program.models["http-libraries"]);
  return hasRoutes && patternsOf(program, "runs-command").length > 0;
}
