import { code } from "../../../core/prose.js";
import { parseJson } from "../../config/json.js";
import { type Adapter, all, citing, each, type SettingsTable, under } from "../adapter.js";
import { variables } from "../readers/environment.js";
import { hooks, runs } from "../readers/hooks.js";
import { permissionLists } from "../readers/permissions.js";
import { marketplace, plugins } from "../readers/plugins.js";
import { allowedHosts, denied, readableFolders, writableFolders } from "../readers/reach.js";
import { servers } from "../readers/servers.js";
import {
  APPROVALS_OFF,
  EDITS_APPROVED,
  guards,
  guardsEach,
  keeps,
  type Meaning,
  opens,
  opensEach,
  SANDBOX_ESCAPABLE,
  SANDBOX_OFF,
} from "../readers/switches.js";

const agent = "Claude Code";
const SELF_APPROVED: Meaning = ["review", "decides for itself what needs approval"];

export const PERMISSION_MODE = all(
  citing(["CVE-2026-33068"], opens("approval", { bypassPermissions: APPROVALS_OFF }, "default")),
  opens(
    "approval",
    {
      acceptEdits: EDITS_APPROVED,
      dontAsk: ["warn", "never asks, and refuses whatever no rule allows"],
      auto: [
        "warn",
        "would decide for itself what needs approval, but takes that mode only from a user's own settings",
      ],
    },
    "default",
  ),
);

const weakens = (effect: string) => opens("sandbox", { true: ["review", effect] }, false);

const SANDBOX: SettingsTable = {
  enabled: keeps("sandbox", true, SANDBOX_OFF),
  failIfUnavailable: guards("sandbox", {
    true: ["review", "runs commands unconfined where the sandbox cannot start"],
  }),
  allowUnsandboxedCommands: keeps("sandbox", false, SANDBOX_ESCAPABLE),
  autoAllowBashIfSandboxed: guards("sandbox", {
    false: ["review", "runs every sandboxed command without asking"],
  }),
  excludedCommands: opensEach("escape", (command) => [
    command === "*" ? "block" : "review",
    `runs ${code(command)} outside the sandbox`,
  ]),
  ignoreViolations: opens("sandbox", {
    "*": ["review", "does not report these attempts to leave the sandbox"],
  }),
  enableWeakerNestedSandbox: weakens("falls back on a weaker sandbox inside containers"),
  enableWeakerNetworkIsolation: weakens(
    "lets sandboxed commands reach a system service that can carry data out",
  ),
  allowAppleEvents: weakens("lets sandboxed commands control other applications"),
  ripgrep: runs("for every search"),
  "filesystem.disabled": weakens("lets sandboxed commands read and write anywhere"),
  "filesystem.allowWrite": writableFolders,
  "filesystem.allowRead": readableFolders,
  "filesystem.denyWrite": denied("write to"),
  "filesystem.denyRead": denied("read"),
  ...each(["credentials.files", "credentials.envVars"], denied("show commands")),
  "network.allowedDomains": allowedHosts,
  "network.deniedDomains": denied("reach"),
  "network.allowUnixSockets": opensEach("sandbox", (socket) =>
    socket.includes("docker")
      ? ["block", `may use ${code(socket)}, which gives control of the host`]
      : ["review", `may use the socket ${code(socket)}`],
  ),
  "network.allowAllUnixSockets": opens(
    "sandbox",
    { true: ["block", "may use every local socket, Docker's included"] },
    false,
  ),
  "network.allowLocalBinding": opens(
    "sandbox",
    { true: ["warn", "lets sandboxed commands listen on local ports"] },
    false,
  ),
  ...each(
    ["network.httpProxyPort", "network.socksProxyPort", "network.tlsTerminate"],
    opens("sandbox", { "*": ["review", "hands the sandbox's traffic to another proxy"] }),
  ),
};

const SETTINGS: SettingsTable = {
  ...permissionLists(),
  "permissions.defaultMode": PERMISSION_MODE,
  "permissions.additionalDirectories": writableFolders,
  "permissions.disableBypassPermissionsMode": guards("approval", {
    disable: ["review", "can be started with all approvals off"],
  }),
  autoMode: opens("approval", { "*": SELF_APPROVED }),
  skipDangerousModePermissionPrompt: opens(
    "approval",
    { true: ["review", "gives no warning before it runs with approvals off"] },
    false,
  ),
  enableAllProjectMcpServers: citing(
    ["CVE-2025-59536"],
    opens(
      "approval",
      { true: ["review", "starts every server in `.mcp.json`, now and later, without asking"] },
      false,
    ),
  ),
  enabledMcpjsonServers: citing(
    ["CVE-2025-59536"],
    opensEach("approval", (name) => ["review", `starts the server ${code(name)} without asking`]),
  ),
  disabledMcpjsonServers: guardsEach("guard", (name) => [
    "review",
    `may start the server ${code(name)}`,
  ]),
  disableAllHooks: all(
    opens(
      "guard",
      { true: ["review", "skips all hooks, those that check its actions included"] },
      false,
    ),
    guards("guard", { true: ["review", "runs the hooks that were switched off"] }),
  ),
  allowedHttpHookUrls: opensEach("guard", (url) => [
    url === "*" ? "review" : "warn",
    `lets hooks send data to ${code(url)}`,
  ]),
  httpHookAllowedEnvVars: opensEach("guard", (name) => [
    "review",
    `lets hooks send ${code(name)} over the network`,
  ]),
  ...each(
    [
      "apiKeyHelper",
      "awsAuthRefresh",
      "awsCredentialExport",
      "gcpAuthRefresh",
      "otelHeadersHelper",
    ],
    runs("whenever it needs credentials"),
  ),
  ...each(["statusLine", "subagentStatusLine"], runs("to draw the status line")),
  fileSuggestion: runs("to suggest files"),
  ...each(["processWrapper", "policyHelper"], runs("when it starts")),
  env: variables,
  ...under("sandbox", SANDBOX),
  enabledPlugins: plugins,
  ...each(["extraKnownMarketplaces.*", "additionalMarketplaces.*"], marketplace),
  pluginConfigs: opens("plugin", { "*": ["review", "hands these options to its plugins"] }),
  claudeMdExcludes: opensEach("instructions", (glob) => [
    "review",
    `no longer reads the instructions in ${code(glob)}`,
  ]),
};

const IGNORED = [
  "autoMode",
  "skipDangerousModePermissionPrompt",
  "processWrapper",
  "policyHelper",
  "pluginConfigs",
  "sandbox.filesystem.disabled",
  "sandbox.ripgrep",
  "sandbox.allowAppleEvents",
  "sandbox.network.tlsTerminate",
];

function settingsFile(file: string, hookAdvisories: string[]): Adapter {
  const settings = { ...SETTINGS, hooks: citing(hookAdvisories, hooks) };
  return { agent, files: [file], parse: parseJson, settings, ignored: IGNORED };
}

export const CLAUDE_CODE: Adapter[] = [
  settingsFile(".claude/settings.json", ["CVE-2026-25725", "CVE-2025-59536"]),
  settingsFile(".claude/settings.local.json", ["CVE-2026-48124", "CVE-2025-59536"]),
  {
    agent,
    files: [".mcp.json"],
    parse: parseJson,
    settings: { mcpServers: servers },
    advisories: { server: ["CVE-2026-47751"] },
  },
];
