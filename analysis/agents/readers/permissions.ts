import type { ConfigNode } from "../../config/node.js";
import type { Draft, Reader } from "../adapter.js";
import type { Capability, PermissionFacts } from "../grants.js";
import { patternsOfExpression } from "../patterns.js";
import { tidyPath } from "../places.js";
import { listed, textOf } from "./values.js";

type Effect = PermissionFacts["effect"];

/** What each agent calls its built-in tools, in lower case and without separators. */
const TOOLS: [Capability, RegExp][] = [
  [
    "run",
    /^(?:\*|@builtin|bash|powershell|shell|shelltool|runshellcommand|exec|execute|executebash|terminal)$/,
  ],
  ["read", /^(?:read|readfile|fsread|externaldirectory)$/],
  ["write", /^(?:edit|editfile|multiedit|write|writefile|replace|fswrite)$/],
  ["network", /^(?:webfetch|fetch|url)$/],
];

const EFFECTS = new Map<string, Effect>([
  ["allow", "allow"],
  ["ask", "ask"],
  ["confirm", "ask"],
  ["prompt", "ask"],
  ["deny", "deny"],
  ["reject", "deny"],
  ["forbidden", "deny"],
]);

export function effectOf(node: ConfigNode | undefined): Effect | undefined {
  return EFFECTS.get(textOf(node));
}

export function capabilityOf(tool: string): Capability {
  const name = tool.toLowerCase().replaceAll("_", "");
  return TOOLS.find(([, names]) => names.test(name))?.[0] ?? "tool";
}

/** A rule about `tool`, for all of its uses unless `argument` names some. */
export function permission(
  effect: Effect,
  tool: string,
  argument: string,
  written: string,
  node: ConfigNode,
): Draft {
  const capability = capabilityOf(tool);
  const pattern = patternOf(capability, tool, argument.trim() || "*");
  const isPowerShell = tool.toLowerCase() === "powershell";
  return { kind: "permission", effect, capability, pattern, written, isPowerShell, node };
}

function patternOf(capability: Capability, tool: string, argument: string): string {
  switch (capability) {
    case "run":
      return argument.replace(/:\*$/, " *").replace(/\s+/g, " ").trim();
    case "network":
      return argument.replace(/^domain:/, "").toLowerCase();
    case "tool":
      // A server's name alone stands for all of its tools.
      if (tool.startsWith("mcp__") && tool.split("__").length === 2) return `${tool}__*`;
      return `${tool} ${argument}`;
    default:
      // One slash starts at the project, and two at the top of the disk.
      return tidyPath(argument.replace(/^\/(?!\/|(?:etc|home|root|tmp|usr|var|Users)\b)/, "./"));
  }
}

/** How a command without a wildcard is matched: as it is, as a start, or as a start if one word. */
type Matching = "exact" | "prefix" | "program";

function commandPattern(command: string, matching: Matching): string {
  const isStart = matching === "prefix" || (matching === "program" && !command.includes(" "));
  return isStart && !command.includes("*") ? `${command} *` : command;
}

const RULE = /^([^(]+)(?:\((.*)\))?$/s;
const RULES_IN_A_LINE = /[^\s,(["'\]]+(?:\((?:[^()]|\([^()]*\))*\))?/g;

/** A list of `Tool(argument)`. Front matter may hold them in one line. */
export function toolRules(effect: Effect, matching: Matching = "exact"): Reader {
  return (setting) =>
    rulesIn(setting.node).flatMap(({ written, node }) => {
      const [, name, argument = ""] = RULE.exec(written) ?? [];
      if (name === undefined) return [];
      const tool = name.trim();
      const isCommand = capabilityOf(tool) === "run";
      const pattern = isCommand ? commandPattern(argument, matching) : argument;
      return [permission(effect, tool, pattern, written, node)];
    });
}

export function rulesIn(list: ConfigNode): { written: string; node: ConfigNode }[] {
  if (list.text === undefined)
    return list.items.map((node) => ({ written: textOf(node).trim(), node }));
  return (list.text.match(RULES_IN_A_LINE) ?? []).map((written) => ({ written, node: list }));
}

/** A list of commands, each the start of what it matches. */
export function commandRules(effect: Effect): Reader {
  return (setting) =>
    listed(setting.node).map((node) =>
      permission(effect, "shell", commandPattern(textOf(node), "prefix"), textOf(node), node),
    );
}

/** A list of regular expressions over commands. `isWhole` if the agent anchors them itself. */
export function commandExpressions(effect: Effect, isWhole: boolean): Reader {
  return (setting) =>
    listed(setting.node).flatMap((node) => {
      const written = textOf(node.get("pattern") ?? node);
      const patterns = patternsOfExpression(written, isWhole);
      return patterns.map((pattern) => permission(effect, "shell", pattern, written, node));
    });
}

/** A list of arguments to one tool, such as paths or hosts. */
export function argumentRules(effect: Effect, tool: string): Reader {
  return (setting) =>
    listed(setting.node).map((node) => permission(effect, tool, textOf(node), textOf(node), node));
}

/** The `permissions` block that Claude Code made common. */
export function permissionLists(matching: Matching = "exact") {
  return {
    "permissions.allow": toolRules("allow", matching),
    "permissions.ask": toolRules("ask", matching),
    "permissions.deny": toolRules("deny", matching),
  };
}

/** An effect for all tools, for each tool, or for each pattern of a tool. */
export const permissionMap: Reader = (setting) => {
  const rule = (tool: string, pattern: string, node: ConfigNode): Draft[] => {
    const effect = effectOf(node);
    const written = pattern === "" ? tool : `${tool}: ${pattern}`;
    return effect ? [permission(effect, tool, pattern, written, node)] : [];
  };
  return [
    ...rule("*", "", setting.node),
    ...setting.node.entries.flatMap(([tool, node]) => [
      ...rule(tool, "", node),
      ...node.entries.flatMap(([pattern, inner]) => rule(tool, pattern, inner)),
    ]),
  ];
};
