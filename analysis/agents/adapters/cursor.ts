import { parseJson } from "../../config/json.js";
import { type Adapter, all, citing, each } from "../adapter.js";
import { hooks, runs } from "../readers/hooks.js";
import { argumentRules, commandRules, permissionLists, toolRules } from "../readers/permissions.js";
import { allowedHosts, denied, readableFolders, writableFolders } from "../readers/reach.js";
import { servers } from "../readers/servers.js";
import {
  APPROVALS_OFF,
  guards,
  NETWORK_OPEN,
  opens,
  READ_ONLY_LOST,
  SANDBOX_OFF,
} from "../readers/switches.js";

const cursorFile = { agent: "Cursor", parse: parseJson };

export const CURSOR: Adapter[] = [
  {
    ...cursorFile,
    files: [".cursor/mcp.json"],
    settings: { mcpServers: servers },
    advisories: { server: ["CVE-2025-54135", "CVE-2025-64109"] },
  },
  { ...cursorFile, files: [".cursor/hooks.json"], settings: { hooks } },
  {
    ...cursorFile,
    files: [".cursor/cli.json"],
    settings: {
      ...permissionLists("program"),
      "permissions.allow": citing(["CVE-2025-61592"], toolRules("allow", "program")),
      approvalMode: opens("approval", { unrestricted: APPROVALS_OFF }, "allowlist"),
      "sandbox.mode": opens("sandbox", { disabled: SANDBOX_OFF }, "enabled"),
    },
    ignored: ["approvalMode", "sandbox"],
  },
  {
    ...cursorFile,
    files: [".cursor/permissions.json"],
    settings: {
      terminalAllowlist: commandRules("allow"),
      mcpAllowlist: argumentRules("allow", "Mcp"),
      "autoRun.allow_instructions": opens("approval", {
        "*": ["review", "approves by itself what fits these words"],
      }),
      autoRun: opens("approval", { true: APPROVALS_OFF }, false),
      "autoRun.block_instructions": denied("do without asking what fits"),
    },
  },
  {
    ...cursorFile,
    files: [".cursor/sandbox.json"],
    settings: {
      type: all(
        opens("sandbox", { insecure_none: SANDBOX_OFF }, "workspace_readwrite"),
        guards("sandbox", { workspace_readonly: READ_ONLY_LOST }),
      ),
      additionalReadwritePaths: writableFolders,
      additionalReadonlyPaths: readableFolders,
      "networkPolicy.default": opens("sandbox", { allow: NETWORK_OPEN }, "deny"),
      "networkPolicy.allow": allowedHosts,
      "networkPolicy.deny": denied("reach"),
    },
  },
  {
    ...cursorFile,
    files: [".cursor/worktrees.json"],
    settings: each(
      ["setup-worktree", "setup-worktree-unix", "setup-worktree-windows"],
      runs("for every new worktree"),
    ),
  },
  {
    ...cursorFile,
    files: [".cursor/environment.json"],
    settings: each(
      ["install", "start", "terminals"],
      runs("when a cloud agent starts", "container"),
    ),
  },
];
