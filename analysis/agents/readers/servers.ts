import { code } from "../../../core/prose.js";
import type { ConfigNode } from "../../config/node.js";
import { all, type Draft, type Reader, type Setting } from "../adapter.js";
import { runs } from "./hooks.js";
import { permission } from "./permissions.js";
import { opens } from "./switches.js";
import { firstOf, isSwitchedOff, listed, recordOf, textOf, textsOf } from "./values.js";

const APPROVED_TOOL_KEYS = ["autoApprove", "alwaysAllow"];

/** MCP servers by name, or a list of such mappings. One that is switched off grants nothing. */
export const servers: Reader = (setting) =>
  listed(setting.node)
    .flatMap((mapping) => mapping.entries)
    .filter(([, node]) => !isSwitchedOff(node))
    .flatMap(([name, node]) => {
      const at = { node, keys: [...setting.keys, name] };
      return all(definition, approvedTools, trust, headersHelper)(at);
    });

const nameOf = ({ keys }: Setting) => keys.at(-1) ?? "";

function definition(setting: Setting): Draft[] {
  const { node, keys } = setting;
  // Zed nests the program, its arguments and its environment under `command`.
  const launch = node.get("command", "path") ? (node.get("command") ?? node) : node;
  const command = firstOf(launch, "path", "command");
  const url = firstOf(node, "url", "httpUrl", "serverUrl");
  const words = [...textsOf(command), ...textsOf(launch.get("args"))];
  if (!command && !url) return [];
  return [
    {
      kind: "server",
      name: nameOf(setting),
      words: command ? words : [],
      url: textOf(url),
      folder: textOf(node.get("cwd")),
      environment: { ...recordOf(firstOf(launch, "env", "environment")), ...passedIn(node) },
      headers: { ...recordOf(firstOf(node, "headers", "http_headers")), ...tokenHeaders(node) },
      node: command ?? url,
      keys,
    },
  ];
}

/** Variables that reach a server by name or from a file, written as the other agents would. */
function passedIn(server: ConfigNode): Record<string, string> {
  const named = textsOf(server.get("env_vars")).map((name) => [name, `\${${name}}`] as const);
  const files = textsOf(server.get("envFile")).map((path) => ["envFile", path] as const);
  return Object.fromEntries([...named, ...files]);
}

function tokenHeaders(server: ConfigNode): Record<string, string> {
  const bearer = textsOf(server.get("bearer_token_env_var")).map(
    (name) => ["Authorization", name] as const,
  );
  const named = [...bearer, ...Object.entries(recordOf(server.get("env_http_headers")))];
  return Object.fromEntries(named.map(([header, name]) => [header, `\${${name}}`]));
}

function approvedTools(setting: Setting): Draft[] {
  return APPROVED_TOOL_KEYS.flatMap((key) =>
    listed(setting.node.get(key)).flatMap((node) => {
      if (node.scalar === false) return [];
      const tool = node.text ?? "*";
      const rule = permission("allow", `mcp__${nameOf(setting)}__${tool}`, "", tool, node);
      return [{ ...rule, keys: [...setting.keys, key] }];
    }),
  );
}

function trust(setting: Setting): Draft[] {
  const effect = `calls every tool of the server ${code(nameOf(setting))} without asking`;
  return below(setting, "trust", opens("approval", { true: ["review", effect] }, false));
}

function headersHelper(setting: Setting): Draft[] {
  return below(setting, "headersHelper", runs(`when it connects to ${code(nameOf(setting))}`));
}

function below(setting: Setting, key: string, read: Reader): Draft[] {
  const node = setting.node.get(key);
  const keys = [...setting.keys, key];
  return node ? read({ node, keys }).map((draft) => ({ node, keys, ...draft })) : [];
}
