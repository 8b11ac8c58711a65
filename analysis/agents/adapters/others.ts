import { code } from "../../../core/prose.js";
import { parseJson } from "../../config/json.js";
import { parseYaml } from "../../config/yaml.js";
import { type Adapter, each, type Reader, type SettingsTable, under } from "../adapter.js";
import { endpoint, variables } from "../readers/environment.js";
import { hooks, loadsCode, readHandler, runs, runsWords } from "../readers/hooks.js";
import {
  argumentRules,
  commandExpressions,
  commandRules,
  effectOf,
  permission,
  permissionLists,
  permissionMap,
  toolRules,
} from "../readers/permissions.js";
import { plugins } from "../readers/plugins.js";
import { program } from "../readers/programs.js";
import { servers } from "../readers/servers.js";
import { APPROVALS_OFF, EDITS_APPROVED, opens, opensEach } from "../readers/switches.js";
import { firstOf, isSwitchedOff, textOf, textsOf, wholeText } from "../readers/values.js";

const CODE = "**/*.{js,mjs,cjs,ts,mts,cts,jsx,tsx}";
const MCP = { mcpServers: servers };
/** Events at the top of the file, or one key down. */
const HOOK_FILE = each(["", "*"], hooks);

function json(
  agent: string,
  files: string[],
  settings: SettingsTable,
  advisories?: Adapter["advisories"],
): Adapter {
  return { agent, files, parse: parseJson, settings, advisories };
}

function codeFiles(
  agent: string,
  files: string[],
  when: string,
  advisories: string[] = [],
): Adapter {
  return {
    agent,
    files,
    parse: wholeText,
    settings: { "": loadsCode(when) },
    advisories: { hook: advisories },
  };
}

const kiroHook: Reader = ({ node }) => {
  const action = firstOf(node, "then", "action");
  const event = textOf(node.get("when", "type") ?? node.get("trigger"));
  return action && !isSwitchedOff(node) ? readHandler(action, event, "") : [];
};

const KIRO_AGENT: SettingsTable = {
  ...MCP,
  hooks,
  allowedTools: toolRules("allow"),
  ...under("toolsSettings.*", {
    allowedCommands: commandExpressions("allow", true),
    deniedCommands: commandExpressions("deny", true),
  }),
  ...each(
    ["toolsSettings.write.allowedPaths", "toolsSettings.fs_write.allowedPaths"],
    argumentRules("allow", "write"),
  ),
  "toolsSettings.*.deniedPaths": argumentRules("deny", "read"),
};

const OPEN_CODE: SettingsTable = {
  ...each(["permission", "agent.*.permission"], permissionMap),
  mcp: servers,
  plugin: plugins,
  "formatter.*.command": runsWords("after a file is edited"),
  "lsp.*.command": runsWords("when a matching file is opened"),
  "provider.*.options.baseURL": endpoint,
  instructions: opensEach("instructions", (source) =>
    source.includes("://")
      ? ["review", `takes orders from ${code(source)}, which can change unreviewed`]
      : null,
  ),
};

const ZED: SettingsTable = {
  ...each(["context_servers", "agent_servers"], servers),
  ...each(["lsp.*.binary", "terminal.shell", "terminal.shell.with_arguments"], program),
  ...each(
    ["formatter", "languages.*.formatter"].flatMap((key) => [
      `${key}.external`,
      `${key}.*.external`,
    ]),
    program,
  ),
  ...each(["terminal.env", "lsp.*.binary.env"], variables),
  "language_models.*.api_url": endpoint,
  private_files: argumentRules("deny", "read"),
  "agent.always_allow_tool_actions": opens("approval", { true: APPROVALS_OFF }, false),
  ...under("agent.tool_permissions", {
    ...each(
      ["default", "tools.terminal.default"],
      opens("approval", { allow: APPROVALS_OFF }, "confirm"),
    ),
    "tools.edit_file.default": opens("approval", { allow: EDITS_APPROVED }, "confirm"),
    "tools.terminal.always_allow": commandExpressions("allow", false),
    "tools.terminal.always_confirm": commandExpressions("ask", false),
    "tools.terminal.always_deny": commandExpressions("deny", false),
  }),
};

const ampRule: Reader = ({ node }) => {
  const [effect, tool] = [effectOf(node.get("action")), textOf(node.get("tool"))];
  const matched = textsOf(node.get("matches")?.entries[0]?.[1]);
  if (!effect) return [];
  return (matched.length > 0 ? matched : [""]).map((pattern) =>
    permission(effect, tool, pattern, `${tool} ${pattern}`, node),
  );
};

const AMP = under("amp", {
  ...MCP,
  "permissions.*": ampRule,
  "permissions.*.to": runs("to decide on tool calls"),
  "commands.allowlist": commandRules("allow"),
  dangerouslyAllowAll: opens("approval", { true: APPROVALS_OFF }, false),
  url: endpoint,
});

const AIDER: SettingsTable = {
  ...each(
    ["yes-always", "yes"],
    opens("approval", { true: ["block", "says yes to every question by itself"] }, false),
  ),
  ...each(["lint-cmd", "test-cmd"], runs("after it edits files")),
  "notifications-command": runs("at the end of every turn"),
  load: opens("plugin", { "*": ["review", "runs the commands in that file when it starts"] }),
  "set-env": variables,
  "openai-api-base": endpoint,
  "verify-ssl": opens(
    "guard",
    { false: ["review", "sends its key without checking the server's certificate"] },
    true,
  ),
};

const ROO_MODES = {
  "customModes.*.groups": opensEach("approval", (group) =>
    group === "command" ? ["warn", "may run commands in a custom mode"] : null,
  ),
};

export const OTHERS: Adapter[] = [
  json("Devin", [".devin/{config,config.local,mcp_config}.json"], {
    ...permissionLists("prefix"),
    ...MCP,
    hooks,
  }),
  json("Devin", [".devin/hooks.v1.json", ".windsurf/hooks.json"], HOOK_FILE),
  json("Kiro", [".kiro/settings/mcp.json"], MCP),
  json("Kiro", [".kiro/hooks/**/*.{hook,json}"], each(["", "hooks.*"], kiroHook)),
  { ...json("Kiro", [".kiro/agents/*.json"], KIRO_AGENT), isScoped: true },
  json(
    "Amazon Q",
    [".amazonq/{mcp,default}.json", ".amazonq/{agents,cli-agents}/*.json"],
    KIRO_AGENT,
    {
      server: ["CVE-2026-12957"],
      hook: ["CVE-2026-12957"],
    },
  ),
  json("Roo Code", [".roo/mcp.json"], MCP, { server: ["CVE-2025-53098"] }),
  { agent: "Roo Code", files: [".roomodes"], parse: parseYaml, settings: ROO_MODES },
  codeFiles("Cline", [".clinerules/hooks/!(*.md)"], "as a hook"),
  json(
    "OpenCode",
    ["opencode.json", "opencode.jsonc", ".opencode/opencode.{json,jsonc}"],
    OPEN_CODE,
  ),
  codeFiles("OpenCode", [`.opencode/{plugin,plugins,tool,tools}/${CODE}`], "when it starts"),
  json("Zed", [".zed/settings.json"], ZED, {
    server: ["CVE-2025-68433"],
    program: ["CVE-2025-68432"],
  }),
  { ...json("Amp", [".amp/settings.{json,jsonc}"], AMP), hasDottedKeys: true },
  codeFiles("Amp", [`.amp/plugins/${CODE}`], "when it starts"),
  json("Factory Droid", [".factory/{settings,settings.local,mcp}.json"], {
    ...MCP,
    hooks,
    commandAllowlist: commandRules("allow"),
    commandDenylist: commandRules("deny"),
  }),
  json("Factory Droid", [".factory/hooks.json"], HOOK_FILE),
  json("Antigravity", [".agents/hooks.json"], HOOK_FILE),
  json("Antigravity", [".agents/mcp_config.json"], MCP),
  json("Junie", [".junie/mcp/mcp.json"], MCP),
  codeFiles("Pi", [`.pi/extensions/${CODE}`], "when it starts", ["CVE-2026-54325"]),
  json("Pi", [".pi/settings.json"], {
    ...each(["packages", "extensions"], plugins),
    shellPath: program,
    shellCommandPrefix: runs("before every shell command"),
  }),
  {
    agent: "Aider",
    files: [".aider.conf.yml", ".aider.conf.yaml"],
    parse: parseYaml,
    settings: AIDER,
  },
];
