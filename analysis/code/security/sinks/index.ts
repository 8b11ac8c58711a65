import type { Program } from "../../../syntax/program.js";
import type { Node } from "../../../syntax/tree.js";
import { factsOf } from "../calls.js";
import type { Sink, Site } from "../weaknesses.js";
import { compositionOf, looksLikeHtml, looksLikeSql } from "../text.js";
import { commandSinks, shellListSinks } from "./commands.js";
import { fileSinks, rootSettingSinks } from "./files.js";
import { interpreterSinks } from "./interpreters.js";
import { keySinks, pathSetterSinks } from "./keys.js";
import { entrySinks, isNotHtml, propertySinks, returnSinks, webSinks } from "./web.js";

const HTML_TEXT: Sink = {
  weakness: "html",
  reportsFrom: "remote",
  isMinor: true,
  description: "a string of HTML",
};
const SQL_TEXT: Sink = {
  weakness: "sql",
  reportsFrom: null,
  isMinor: true,
  description: "a string of SQL",
};
const CALL_ARGUMENT: Sink = { weakness: "call-argument", reportsFrom: null, isDeep: true };

export function sinksAt(program: Program, node: Node): Site[] {
  switch (node.kind) {
    case "call": {
      const facts = factsOf(program, node);
      // Any named function may be a helper of the repository, even one named like a sink.
      const handedOver = facts.name === "" ? [] : node.args;
      return [
        ...commandSinks(program, facts),
        ...fileSinks(program, facts),
        ...interpreterSinks(program, facts),
        ...webSinks(program, facts),
        ...pathSetterSinks(facts),
        ...textSinks(program, node),
        ...handedOver.map((value, position) => ({ sink: { ...CALL_ARGUMENT, position }, value })),
      ];
    }
    case "assign":
      return [...propertySinks(program, node), ...keySinks(program, node)];
    case "pair":
    case "keyword":
      return [...entrySinks(node), ...rootSettingSinks(node)];
    case "list":
      return shellListSinks(program, node);
    case "return":
      return returnSinks(program, node);
    case "template":
    case "binary":
      return textSinks(program, node);
    default:
      return [];
  }
}

/** Markup and queries that are built here, wherever they are then sent. */
function textSinks(program: Program, node: Node): Site[] {
  const text = compositionOf(program, node)?.text;
  const parent = program.parentOf(node);
  if (text === undefined || (parent?.kind === "call" && parent.form === "tag")) return [];
  if (looksLikeHtml(text))
    return isNotHtml(program, node) ? [] : [{ sink: HTML_TEXT, value: node }];
  return looksLikeSql(text) ? [{ sink: SQL_TEXT, value: node }] : [];
}
