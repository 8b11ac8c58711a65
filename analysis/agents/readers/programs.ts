import type { ConfigNode } from "../../config/node.js";
import type { Draft, Reader, Setting } from "../adapter.js";
import { firstOf, textsOf } from "./values.js";

/** Extensions name their settings freely, but those that choose a program end in a few ways. */
const PROGRAM_KEY =
  /(?:executable|binary|bin|interpreter|server|cli|tool|node|python|prettier|runtime|ruby|php|java|gradle|cmake|compiler|formatter|flake8|pylint|mypy|black|pytest|pipenv|poetry|conda|git|ssh|docker|sdk)\.?path$|\.(?:path|executable|binary|bin|runtime|interpreter|tsdk|goroot|execArgv|commandLine|overrideCommand|customCommand)$|\.(?:alternateTools|shell|automationShell)\.[\w-]+$|^java\..*home$|^terminal\.external\.\w+Exec$/i;
const DATA_KEY =
  /config|ignore|schema|dictionar|output|log\b|cache|report|template|snippet|locale|[*/]|^(?:files|search|cSpell|launch|tasks|mcp)\.|^terminal\.integrated\.(?:env|profiles|automationProfile)\./i;
const MOST_KEY_DEPTH = 6;

/** A program, as a path or as a mapping with its arguments. */
export const program: Reader = ({ node }) => programAt(node);

function programAt(node: ConfigNode): Draft[] {
  const path = firstOf(node, "path", "command", "program");
  const rest = firstOf(node, "args", "arguments");
  if (!path && !rest && !(node.text ?? node.items[0]?.text)) return [];
  const words = [textsOf(path ?? node)[0] ?? "", ...textsOf(rest ?? node).slice(rest ? 0 : 1)];
  return [{ kind: "program", words, node: path ?? rest ?? node }];
}

/** Every editor setting whose name says that it holds a program. */
export const programsByName: Reader = (setting) =>
  leavesOf(setting, []).flatMap(({ node, keys }) => {
    const name = keys.join(".");
    if (!PROGRAM_KEY.test(name) || DATA_KEY.test(name)) return [];
    return programAt(node).map((draft) => ({ ...draft, keys: [...setting.keys, ...keys] }));
  });

function leavesOf({ node }: Pick<Setting, "node">, keys: string[]): Setting[] {
  if (node.entries.length === 0 || keys.length > MOST_KEY_DEPTH) return [{ node, keys }];
  return node.entries.flatMap(([key, child]) => leavesOf({ node: child }, [...keys, key]));
}
