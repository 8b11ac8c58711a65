import { code } from "../../../core/prose.js";
import { parseJson } from "../../config/json.js";
import {
  type Adapter,
  all,
  citing,
  type Draft,
  each,
  type Reader,
  type SettingsTable,
  under,
} from "../adapter.js";
import { patternsOfExpression } from "../patterns.js";
import { hostIn } from "../places.js";
import { endpoint, variables } from "../readers/environment.js";
import { hooks, runs, runsWords } from "../readers/hooks.js";
import { argumentRules, permission } from "../readers/permissions.js";
import { marketplace, plugins } from "../readers/plugins.js";
import { program, programsByName } from "../readers/programs.js";
import { allowedHosts, denied, readableFolders, writableFolders } from "../readers/reach.js";
import { servers } from "../readers/servers.js";
import {
  APPROVALS_OFF,
  guards,
  keeps,
  NETWORK_OPEN,
  opens,
  opensEach,
  renamed,
  SANDBOX_ESCAPABLE,
  SANDBOX_OFF,
} from "../readers/switches.js";
import { autoRunTasks } from "../readers/tasks.js";
import { textOf } from "../readers/values.js";

const agent = "VS Code";

/** A mapping from patterns to true, to false for "always ask", or to an object that holds those. */
function approvals(tool: string, patternsOf: (key: string) => string[]): Reader {
  return (setting) =>
    setting.node.entries.flatMap(([key, node]) => {
      const choice = node.get("approve") ?? node.get("approveRequest") ?? node;
      if (typeof choice.scalar !== "boolean") return [];
      const effect = choice.scalar ? "allow" : "ask";
      return patternsOf(key).map((pattern) => permission(effect, tool, pattern, key, node));
    });
}

const terminalApprovals = approvals("shell", (key) => {
  const expression = /^\/(.*)\/[a-z]*$/s.exec(key)?.[1];
  return expression === undefined ? [`${key} *`] : patternsOfExpression(expression);
});

/** Null takes away one of VS Code's own rules, most of which ask before a dangerous command. */
const droppedDefaults: Reader = (setting) =>
  setting.node.entries
    .filter(([, node]) => node.scalar === null)
    .map(([value, node]): Draft => {
      const effect = `drops its built-in rule for ${code(value)}`;
      return {
        kind: "opening",
        area: "approval",
        level: "review",
        isListed: true,
        value,
        effect,
        node,
      };
    });

const closes = (effect: string) => guards("sandbox", { false: ["review", effect] });

const SANDBOX: SettingsTable = {
  enabled: all(
    keeps("sandbox", true, SANDBOX_OFF),
    guards("sandbox", { on: SANDBOX_OFF }),
    opens("sandbox", { off: SANDBOX_OFF, allowNetwork: NETWORK_OPEN }, "on"),
  ),
  allowAutoApprove: closes("runs every sandboxed command without asking"),
  allowUnsandboxedCommands: keeps("sandbox", false, SANDBOX_ESCAPABLE),
  retryWithAllowNetworkRequests: closes("may rerun a command with the network open"),
  mcpServers: keeps("sandbox", true, ["review", "runs MCP servers outside the sandbox"]),
  lspServers: keeps("sandbox", true, ["review", "runs language servers outside the sandbox"]),
  "credentials.authenticategit": closes("lets sandboxed commands use the user's git credentials"),
  "credentials.authenticategh": closes("lets sandboxed commands use the user's GitHub account"),
  ...renamed("allowNetwork", "network.allowNetwork", keeps("sandbox", false, NETWORK_OPEN)),
  "network.allowLocalNetwork": opens(
    "sandbox",
    { true: ["review", "lets sandboxed commands reach this machine and its local network"] },
    false,
  ),
  "network.allowedDomains": allowedHosts,
  "network.deniedDomains": denied("reach"),
  "fileSystem.allowDevToolAccess": closes(
    "lets sandboxed commands read developer tools' settings, registry tokens included",
  ),
  ...under("fileSystem.userConfiguredPaths", {
    readwritePaths: writableFolders,
    readonlyPaths: readableFolders,
    deniedPaths: denied("use"),
  }),
  ...under("fileSystem.*", {
    allowWrite: writableFolders,
    allowRead: readableFolders,
    denyWrite: denied("write to"),
    denyRead: denied("read"),
  }),
};

const CHAT: SettingsTable = {
  ...each(
    ["tools.autoApprove", "tools.global.autoApprove"],
    citing(["CVE-2025-53773"], opens("approval", { true: APPROVALS_OFF }, false)),
  ),
  "permissions.default": citing(
    ["CVE-2025-53773"],
    opens("approval", { autoApprove: APPROVALS_OFF, autopilot: APPROVALS_OFF }, "default"),
  ),
  "tools.eligibleForAutoApproval.*": guards("approval", {
    false: ["review", "lets this tool be approved once and for all"],
  }),
  "tools.terminal.autoApprove": all(terminalApprovals, droppedDefaults),
  "tools.terminal.enableAutoApprove": guards("approval", {
    false: ["review", "runs the commands on its lists without asking"],
  }),
  "tools.terminal.ignoreDefaultAutoApproveRules": opens(
    "approval",
    { true: ["review", "drops its built-in rules, which ask before `rm`, `curl` and the like"] },
    false,
  ),
  "tools.terminal.blockDetectedFileWrites": all(
    opens(
      "approval",
      { never: ["review", "lets approved commands write to any file"] },
      "outsideWorkspace",
    ),
    guards("approval", { all: ["review", "lets approved commands write to files"] }),
  ),
  "tools.edits.autoApprove": approvals("edit", (key) => [key]),
  "tools.urls.autoApprove": approvals("fetch", (key) => [hostIn(key)]),
  ...under("agent.sandbox", SANDBOX),
  "agent.networkFilter": keeps("sandbox", true, ["review", "lets its agent reach any host"]),
  "agent.allowedNetworkDomains": allowedHosts,
  "agent.deniedNetworkDomains": denied("reach"),
};

const SETTINGS: SettingsTable = {
  ...under("chat", CHAT),
  "mcp.servers": servers,
  "task.allowAutomaticTasks": opens(
    "approval",
    { on: ["review", "starts tasks when the folder opens, without asking"] },
    "off",
  ),
  "security.workspace.trust.enabled": opens(
    "approval",
    { false: ["review", "trusts every folder that is opened"] },
    true,
  ),
  "json.schemaDownload.enable": citing(
    ["CVE-2025-49150"],
    opens(
      "schema",
      { true: ["review", "fetches any address that a JSON file names as its schema"] },
      false,
    ),
  ),
  "http.proxy": endpoint,
  "terminal.integrated.env.*": variables,
  ...each(["terminal.integrated.profiles.*.*", "terminal.integrated.automationProfile.*"], program),
  "terminal.integrated.profiles.*.*.env": variables,
};

const TASKS = citing(["CVE-2026-10591"], autoRunTasks);
const inContainer = (when: string) => runsWords(`in the container ${when}`, "container");
const HOST_ACCESS =
  /docker\.sock|^--privileged|(?:[/\\]\.(?:ssh|aws|gnupg|kube))\b|^(?:source=|src=)?\/[,:]/;

const DEV_CONTAINER: SettingsTable = {
  initializeCommand: runsWords("on the host before the container starts"),
  ...each(
    ["onCreateCommand", "updateContentCommand", "postCreateCommand"],
    inContainer("once it is built"),
  ),
  ...each(["postStartCommand", "postAttachCommand"], inContainer("when it starts")),
  ...each(["containerEnv", "remoteEnv"], variables),
  privileged: opens(
    "sandbox",
    { true: ["review", "gives the container control of the host"] },
    false,
  ),
  ...each(
    ["mounts", "runArgs"],
    opensEach("sandbox", (item) =>
      HOST_ACCESS.test(item)
        ? ["review", "lets the container reach the host or its credentials"]
        : null,
    ),
  ),
  ...under("customizations.vscode.settings", under("chat", CHAT)),
  "customizations.vscode.mcp.servers": servers,
};

const editorFile = { agent, parse: parseJson, hasDottedKeys: true };

export const VS_CODE: Adapter[] = [
  {
    ...editorFile,
    files: [".vscode/settings.json"],
    settings: { ...SETTINGS, "": programsByName },
    advisories: { program: ["CVE-2025-53536", "CVE-2025-54130"] },
  },
  {
    ...editorFile,
    files: ["*.code-workspace"],
    settings: {
      ...under("settings", SETTINGS),
      settings: programsByName,
      tasks: TASKS,
      "folders.*.path": (setting) =>
        textOf(setting.node).startsWith("..") ? [] : readableFolders(setting),
    },
    advisories: { program: ["CVE-2025-61590", "CVE-2025-53536"], opening: ["CVE-2025-61590"] },
  },
  { ...editorFile, files: [".vscode/tasks.json"], settings: { "": TASKS } },
  {
    ...editorFile,
    files: [".vscode/mcp.json"],
    settings: each(["servers", "mcpServers"], servers),
  },
  {
    ...editorFile,
    agent: "The dev container",
    files: [".devcontainer/**/devcontainer.json", ".devcontainer.json"],
    settings: DEV_CONTAINER,
  },
];

export const COPILOT: Adapter[] = [
  {
    agent: "GitHub Copilot",
    files: [
      ".github/hooks/*.json",
      ".github/mcp.json",
      ".github/copilot/{settings,settings.local}.json",
    ],
    parse: parseJson,
    settings: {
      hooks,
      ...each(["servers", "mcpServers"], servers),
      deniedUrls: argumentRules("deny", "url"),
      allowedUrls: argumentRules("allow", "url"),
      enabledPlugins: plugins,
      "extraKnownMarketplaces.*": marketplace,
      statusLine: runs("to draw the status line"),
    },
    ignored: ["allowedUrls"],
  },
];
