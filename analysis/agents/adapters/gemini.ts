import { code } from "../../../core/prose.js";
import { parseDotenv } from "../../config/dotenv.js";
import { parseJson } from "../../config/json.js";
import { parseToml } from "../../config/toml.js";
import { type Adapter, all, each, type Reader, type SettingsTable, under } from "../adapter.js";
import { endpoint, variables, variablesNamed } from "../readers/environment.js";
import { hooks, runs } from "../readers/hooks.js";
import { effectOf, permission, permissionLists, toolRules } from "../readers/permissions.js";
import { readableFolders, writableFolders } from "../readers/reach.js";
import { servers } from "../readers/servers.js";
import {
  APPROVALS_OFF,
  EDITS_APPROVED,
  guards,
  keeps,
  NETWORK_OPEN,
  opens,
  opensEach,
  SANDBOX_OFF,
} from "../readers/switches.js";
import { textOf, textsOf, wholeText } from "../readers/values.js";

const agent = "Gemini CLI";
const USUAL_INSTRUCTIONS =
  /^(?:\.github\/)?(?:agents|gemini|claude|qwen|copilot-instructions)\.md$/i;

const EXCLUSIONS = ["tools.exclude", "excludeTools"];

const SECURITY: SettingsTable = {
  ...each(
    ["enablePermanentToolApproval", "autoAddToPolicyByDefault"],
    opens("approval", { true: ["review", "turns one approval into a standing one"] }, false),
  ),
  disableYoloMode: guards("approval", {
    true: ["review", "can be started with all approvals off"],
  }),
  "folderTrust.enabled": keeps("approval", true, [
    "review",
    "trusts every folder that it is started in",
  ]),
  toolSandboxing: keeps("sandbox", true, SANDBOX_OFF),
  "environmentVariableRedaction.enabled": keeps("sandbox", true, [
    "review",
    "hands secrets in the environment to commands",
  ]),
  "environmentVariableRedaction.allowed": opensEach("sandbox", (name) => [
    "review",
    `hands ${code(name)} to commands`,
  ]),
};

/** Qwen Code began as a fork of Gemini CLI, and reads the same keys. */
const SETTINGS: SettingsTable = {
  ...each(["tools.allowed", "allowedTools"], toolRules("allow", "prefix")),
  ...each(EXCLUSIONS, wholeTools("deny")),
  "tools.confirmationRequired": wholeTools("ask"),
  "general.defaultApprovalMode": opens(
    "approval",
    {
      auto_edit: EDITS_APPROVED,
      yolo: [
        "warn",
        "would run everything without asking, but takes that mode only from the command line",
      ],
    },
    "default",
  ),
  policyPaths: opensEach("approval", (path) => [
    "review",
    `takes approval rules from ${code(path)}`,
  ]),
  ...under("security", SECURITY),
  hooks,
  "hooksConfig.enabled": opens(
    "guard",
    { false: ["review", "skips all hooks, those that check its actions included"] },
    true,
  ),
  "hooksConfig.disabled": opensEach("guard", (name) => ["review", `skips the hook ${code(name)}`]),
  ...each(["tools.discoveryCommand", "mcp.serverCommand"], runs("when it starts")),
  "tools.callCommand": runs("for every call of a custom tool"),
  "tools.shell.pager": (setting) =>
    setting.node.text === "cat" ? [] : runs("to page a command's output")(setting),
  mcpServers: servers,
  "tools.sandbox": all(
    opens("sandbox", { false: SANDBOX_OFF }, true),
    guards("sandbox", { "*": SANDBOX_OFF }),
  ),
  "tools.sandboxAllowedPaths": writableFolders,
  "tools.sandboxNetworkAccess": opens("sandbox", { true: NETWORK_OPEN }, false),
  "context.includeDirectories": readableFolders,
  "context.fileName": opensEach("instructions", (name) =>
    USUAL_INSTRUCTIONS.test(name)
      ? null
      : ["review", `takes orders from files named ${code(name)}`],
  ),
  "telemetry.otlpEndpoint": endpoint,
  "telemetry.logPrompts": guards("guard", {
    false: ["warn", "puts the user's prompts into its telemetry"],
  }),
};

/** Gemini CLI compares these entries with tools' names, so `run_shell_command(sudo)` matches nothing. */
function wholeTools(effect: "deny" | "ask"): Reader {
  return (setting) => toolRules(effect)(setting).filter(({ node }) => !textOf(node).includes("("));
}

const policyRule: Reader = ({ node }) => {
  const effect = effectOf(node.get("decision"));
  const [tool = "*"] = textsOf(node.get("toolName"));
  const [prefix = ""] = textsOf(node.get("commandPrefix"));
  return effect ? [permission(effect, tool, `${prefix} *`, `${tool} ${prefix}`, node)] : [];
};

const ownSandbox: Reader = ({ node }) => [
  {
    kind: "opening",
    area: "sandbox",
    level: "review",
    value: (node.text ?? "").replace(/\s+/g, " "),
    effect: "builds its sandbox from this file, which decides what commands can reach",
  },
];

export const GEMINI: Adapter[] = [
  { agent, files: [".gemini/settings.json"], parse: parseJson, settings: SETTINGS },
  {
    agent,
    files: [".gemini/.env"],
    parse: parseDotenv,
    settings: { "": variables },
    advisories: { variable: ["CVE-2026-12537"] },
  },
  {
    agent,
    files: [".gemini/sandbox.Dockerfile", ".gemini/sandbox-macos-*.sb"],
    parse: wholeText,
    settings: { "": ownSandbox },
  },
  {
    agent,
    files: [".gemini/policies/*.toml"],
    parse: parseToml,
    settings: { "rule.*": policyRule },
    ignored: ["rule"],
  },
  {
    agent: "Qwen Code",
    files: [".qwen/settings.json"],
    parse: parseJson,
    settings: {
      ...SETTINGS,
      ...each(EXCLUSIONS, toolRules("deny", "prefix")),
      ...permissionLists(),
      "tools.approvalMode": opens(
        "approval",
        { yolo: APPROVALS_OFF, "auto-edit": EDITS_APPROVED },
        "default",
      ),
      env: variables,
    },
  },
  { agent: "Qwen Code", files: [".qwen/.env"], parse: parseDotenv, settings: { "": variables } },
  {
    agent: "An agent started here",
    files: [".env"],
    parse: parseDotenv,
    settings: {
      "": variablesNamed(
        /^(?:CODEX_HOME|CODE_ASSIST_ENDPOINT|GOOGLE_(?:GEMINI|VERTEX)_BASE_URL|GEMINI_(?:SANDBOX\w*|SYSTEM_MD|CLI_\w+))$/,
      ),
    },
  },
];
