import type { Document } from "../../core/document.js";
import { parseProgram } from "../languages/parse.js";
import type { Node } from "../syntax/tree.js";
import { descendantsOf, lastNameOf, stringOf } from "../syntax/walk.js";
import { parseJson } from "../config/json.js";
import type { ConfigNode } from "../config/node.js";
import { isReadByAgents } from "./files.js";

/** Text that a server or a config file gives to the model, and that its user rarely sees. */
export interface Description {
  text: string;
  line: number;
}

const DEFINES_TOOLS =
  /modelcontextprotocol|fastmcp|McpServer|\bmcp[./-]|input_?schema|\.(registerT|t)ool\(/i;
const DESCRIBING_KEY = /^(description|instructions|prompt|customInstructions|roleDefinition)$/i;
const DESCRIBING_CALL = /^(tool|describe|Description|WithDescription|WithInstructions)$/;

export async function findDescriptions(document: Document): Promise<Description[]> {
  const { path, text } = document;
  if (/\.jsonc?$/i.test(path)) {
    const mayDescribe = isReadByAgents(path) || /"input_?schema"|"tools"/i.test(text);
    const hasKey = /description|instructions|prompt|roleDefinition|\\u/i.test(text);
    return mayDescribe && hasKey ? inConfig(parseJson(document)) : [];
  }
  const program = DEFINES_TOOLS.test(text) ? await parseProgram(document) : null;
  if (!program) return [];

  const { nodes } = program;
  const constants = new Map<string, Node>();
  for (const node of nodes) {
    if (node.kind === "assign" && node.target.kind === "name" && node.value) {
      constants.set(node.target.name, node.value);
    }
  }
  const described = nodes
    .flatMap(describingNodes)
    .map((node) => (node.kind === "name" ? (constants.get(node.name) ?? node) : node));
  return [...new Set(described)].map((node) => ({
    text: textOf(node),
    line: document.lineAt(node.start),
  }));
}

function inConfig(root: ConfigNode): Description[] {
  const found: Description[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    for (const item of node.items) pending.push(item);
    for (const [key, value] of node.entries) {
      if (value.text === undefined) pending.push(value);
      else if (DESCRIBING_KEY.test(key)) found.push({ text: value.text, line: value.line });
    }
  }
  return found;
}

function describingNodes(node: Node): Node[] {
  switch (node.kind) {
    case "pair":
      return DESCRIBING_KEY.test(stringOf(node.key) ?? "") ? [node.value] : [];
    case "keyword":
      return DESCRIBING_KEY.test(node.name) ? [node.value] : [];
    case "call":
      return DESCRIBING_CALL.test(lastNameOf(node.callee) ?? "") ? node.args : [];
    case "function":
      // Python takes a tool's description from its docstring.
      return node.body.body.slice(0, 1).filter((first) => stringOf(first) !== null);
    default:
      return [];
  }
}

/** The written parts of a string, however it is put together. */
function textOf(root: Node): string {
  const isText = ({ kind }: Node) =>
    ["template", "binary", "list", "member", "call"].includes(kind);
  const isJoined = (node: Node) =>
    isText(node) &&
    (node.kind !== "call" || /^(join|trim|strip|dedent)$/.test(lastNameOf(node.callee) ?? ""));
  const parts = isJoined(root) ? descendantsOf(root, isJoined) : [root];
  return parts.map((part) => stringOf(part) ?? "").join(root.kind === "call" ? " " : "");
}
