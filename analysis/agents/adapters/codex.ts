import { code } from "../../../core/prose.js";
import { parseJson } from "../../config/json.js";
import { parseToml } from "../../config/toml.js";
import { type Adapter, all, each, type Reader, type SettingsTable, under } from "../adapter.js";
import { endpoint, variables } from "../readers/environment.js";
import { hooks, runs, runsWords } from "../readers/hooks.js";
import { marketplace, plugins } from "../readers/plugins.js";
import { parsePrefixRules, prefixRule } from "../readers/prefix-rules.js";
import { allowedHosts, denied, readableFolders, writableFolders } from "../readers/reach.js";
import { servers } from "../readers/servers.js";
import {
  APPROVALS_OFF,
  guards,
  guardsEach,
  type Meaning,
  NETWORK_OPEN,
  opens,
  opensEach,
  READ_ONLY_LOST,
  SANDBOX_OFF,
} from "../readers/switches.js";
import { ConfigNode } from "../../config/node.js";

const agent = "Codex";
const SELF_REVIEWED: Meaning = ["review", "lets a model answer its approval prompts"];
const WHOLE_ENVIRONMENT: Meaning = ["review", "hands commands the whole environment"];

/** A mapping from paths or hosts to a kind of access, read by the reader for that kind. */
function byAccess(readers: Record<string, Reader>): Reader {
  const byName = new Map(Object.entries(readers));
  return ({ node, keys }) =>
    node.entries.flatMap(([name, access]) => {
      const item = new ConfigNode(name === ":root" ? "/" : name, access.span);
      return byName.get(access.text ?? "")?.({ node: item, keys }) ?? [];
    });
}

const sandboxModes = (prefix: string) =>
  all(
    opens(
      "sandbox",
      { [`${prefix}danger-full-access`]: SANDBOX_OFF },
      prefix ? ":workspace" : "workspace-write",
    ),
    guards("sandbox", { [`${prefix}read-only`]: READ_ONLY_LOST }),
  );

const MODES: SettingsTable = {
  approval_policy: all(
    opens(
      "approval",
      { never: APPROVALS_OFF, "on-failure": ["review", "asks only after a command has failed"] },
      "on-request",
    ),
    guards("approval", {
      untrusted: ["review", "runs commands that it does not know without asking"],
    }),
  ),
  sandbox_mode: sandboxModes(""),
};

const SETTINGS: SettingsTable = {
  ...MODES,
  ...under("profiles.*", MODES),
  default_permissions: sandboxModes(":"),
  approvals_reviewer: opens(
    "approval",
    { auto_review: SELF_REVIEWED, guardian_subagent: SELF_REVIEWED },
    "user",
  ),
  auto_review: opens("approval", {
    "*": ["review", "gives these orders to the model that answers its prompts"],
  }),
  ...each(
    [
      "apps.*.default_tools_approval_mode",
      "apps.*.tools.*.approval_mode",
      "mcp_servers.*.default_tools_approval_mode",
      "mcp_servers.*.tools.*.approval_mode",
    ],
    opens("approval", { approve: ["review", "calls these tools without asking"] }, "prompt"),
  ),
  ...each(
    ["sandbox_workspace_write.network_access", "permissions.*.network.enabled"],
    opens("sandbox", { true: NETWORK_OPEN }, false),
  ),
  "sandbox_workspace_write.writable_roots": writableFolders,
  "permissions.*.filesystem": byAccess({
    write: writableFolders,
    read: readableFolders,
    deny: denied("read"),
    none: denied("read"),
  }),
  "permissions.*.network.domains": byAccess({ allow: allowedHosts, deny: denied("reach") }),
  web_search: opens(
    "sandbox",
    { live: ["warn", "reads live web pages, which anyone can write"] },
    "cached",
  ),
  allow_login_shell: guards("sandbox", {
    false: ["warn", "may start login shells, which load the user's profile"],
  }),
  ...under("shell_environment_policy", {
    set: variables,
    ignore_default_excludes: opens(
      "sandbox",
      { true: ["review", "hands keys and tokens in the environment to every command"] },
      false,
    ),
    inherit: guards("sandbox", {
      none: WHOLE_ENVIRONMENT,
      core: WHOLE_ENVIRONMENT,
    }),
    exclude: guardsEach("sandbox", (name) => ["review", `hands ${code(name)} to commands`]),
  }),
  hooks,
  notify: runsWords("at the end of every turn"),
  mcp_servers: servers,
  plugins,
  "marketplaces.*": marketplace,
  ...each(
    [
      "openai_base_url",
      "chatgpt_base_url",
      "experimental_realtime_ws_base_url",
      "model_providers.*.base_url",
      "otel.*.*.endpoint",
    ],
    endpoint,
  ),
  model_instructions_file: opens("instructions", {
    "*": ["review", "takes that file in place of its built-in instructions"],
  }),
  project_doc_fallback_filenames: opensEach("instructions", (name) => [
    "warn",
    `takes orders from files named ${code(name)}`,
  ]),
};

export const CODEX: Adapter[] = [
  {
    agent,
    files: [".codex/config.toml"],
    parse: parseToml,
    settings: SETTINGS,
    ignored: [
      "openai_base_url",
      "chatgpt_base_url",
      "experimental_realtime_ws_base_url",
      "model_providers",
      "notify",
      "profiles",
      "otel",
    ],
    advisories: { server: ["CVE-2025-61260"] },
  },
  {
    agent,
    files: [".codex/agents/**/*.toml"],
    parse: parseToml,
    settings: SETTINGS,
    isScoped: true,
  },
  { agent, files: [".codex/hooks.json"], parse: parseJson, settings: { hooks } },
  {
    agent,
    files: [".codex/rules/*.rules"],
    parse: parsePrefixRules,
    settings: { "*": prefixRule },
  },
  {
    agent,
    files: [".codex/environments/*.toml"],
    parse: parseToml,
    settings: each(
      ["setup.script", "setup.*.script", "cleanup.script"],
      runs("for every new worktree"),
    ),
  },
];
