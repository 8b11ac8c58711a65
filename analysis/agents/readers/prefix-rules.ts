import type { Document } from "../../../core/document.js";
import { UnreadableError } from "../../../core/errors.js";
import { lineNode } from "../../config/lines.js";
import type { ConfigNode } from "../../config/node.js";
import type { Reader } from "../adapter.js";
import { effectOf, permission } from "./permissions.js";
import { textsOf } from "./values.js";

const TOKEN = /#[^\n]*|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\w+|[^\s,]/g;
const MOST_SPELLINGS = 200;

/** The `prefix_rule(...)` calls of a Codex rules file, each as a mapping of its arguments. */
export function parsePrefixRules(document: Document): ConfigNode {
  const tokens = [...document.text.matchAll(TOKEN)].filter(([text]) => !text.startsWith("#"));
  let next = 0;
  const peek = () => tokens[next]?.[0];
  const take = () => tokens[next++]?.[0];
  const line = () => document.lineAt(tokens[next]?.index ?? document.text.length);
  const refuse = () =>
    new UnreadableError(
      document.path,
      `The rule at line ${line()} is not made of plain text and lists.`,
    );

  const value = (depth: number): ConfigNode => {
    const [at, token = ""] = [line(), take()];
    if (/^["']/.test(token)) return lineNode(token.slice(1, -1), at, document);
    if (token !== "[" || depth > 2) throw refuse();
    const items: ConfigNode[] = [];
    while (peek() !== "]") items.push(value(depth + 1));
    take();
    return lineNode(items, at, document);
  };

  const rules: ConfigNode[] = [];
  while (next < tokens.length) {
    if (take() !== "prefix_rule") continue;
    const [at, call] = [line(), new Map<string, ConfigNode>()];
    if (take() !== "(") throw refuse();
    while (peek() !== ")") {
      const name = take() ?? "";
      if (take() !== "=") throw refuse();
      call.set(name, value(0));
    }
    const positions = call.get("pattern")?.items ?? [];
    if (positions.reduce((product, { items }) => product * (items.length || 1), 1) > MOST_SPELLINGS)
      throw new UnreadableError(document.path, `The rule at line ${at} has too many alternatives.`);
    rules.push(lineNode(call, at, document));
  }
  return lineNode(rules, 1, document);
}

/** Each position of a pattern is a word, or a list of words to choose from. */
export const prefixRule: Reader = ({ node }) => {
  const prefixes = (node.get("pattern")?.items ?? []).reduce(
    (starts, position) =>
      starts.flatMap((start) => textsOf(position).map((word) => `${start}${word} `)),
    [""],
  );
  const effect = effectOf(node.get("decision")) ?? "allow";
  return prefixes.map((prefix) => ({
    ...permission(effect, "shell", `${prefix}*`, prefix.trim(), node),
    keys: ["prefix_rule"],
  }));
};
