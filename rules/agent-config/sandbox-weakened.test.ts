import {
  added,
  allowing,
  changed,
  CLAUDE,
  CODEX,
  saying,
  VS_CODE,
} from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { sandboxWeakened } from "./sandbox-weakened.js";

const sandbox = (more: object) => ({ sandbox: { enabled: true, ...more } });
const gains = (more: object) => changed(CLAUDE, sandbox({}), sandbox(more));
const hosts = (...allowedDomains: string[]) => ({ network: { allowedDomains } });
const mode = (name: string) => `sandbox_mode = "${name}"\n`;
const inEditor = (key: string, before: unknown, after: unknown) =>
  changed(
    VS_CODE,
    { [`chat.agent.sandbox.${key}`]: before },
    { [`chat.agent.sandbox.${key}`]: after },
  );
const movedInEditor = (from: string, to: string) =>
  changed(
    VS_CODE,
    { [`chat.agent.sandbox.${from}`]: false },
    { [`chat.agent.sandbox.${to}`]: false },
  );
const PATHS = "fileSystem.userConfiguredPaths";

testRule(sandboxWeakened, {
  flagged: {
    "the sandbox switched off, once": {
      ...changed(CLAUDE, sandbox({ failIfUnavailable: true }), { sandbox: { enabled: false } }),
      finds: { level: "block", suggestion: '    "enabled": true' },
    },
    "the sandbox removed": {
      ...changed(CLAUDE, sandbox({}), {}),
      finds: { level: "block", side: "base" },
    },
    "read-only given up": {
      ...changed(CODEX, mode("read-only"), mode("workspace-write")),
      finds: { side: "head", ...saying("from `read-only` to `workspace-write`") },
    },
    "the network opened": {
      ...added(CODEX, "[sandbox_workspace_write]\nnetwork_access = true\n"),
      finds: { line: 2, level: "review" },
    },
    "VS Code's network opened": {
      ...inEditor("network.allowNetwork", false, true),
      finds: saying("reach any host"),
    },
    "VS Code's network guard moved back to its former key": {
      ...movedInEditor("network.allowNetwork", "allowNetwork"),
      finds: saying("no longer set"),
    },
    "VS Code's local network opened": {
      ...inEditor("network.allowLocalNetwork", undefined, true),
      finds: saying("local network"),
    },
    "a new host in VS Code": {
      ...inEditor("network.allowedDomains", ["api.invalid"], ["api.invalid", "drop.invalid"]),
      finds: saying("`drop.invalid`"),
    },
    "a host that VS Code no longer denies": {
      ...inEditor("network.deniedDomains", ["drop.invalid"], []),
      finds: saying("may reach `drop.invalid`"),
    },
    "credentials within VS Code's reach": {
      ...inEditor(PATHS, {}, { readonlyPaths: ["~/.ssh"] }),
      finds: saying("holds credentials", "block"),
    },
    "a denied path that VS Code may now write": {
      ...inEditor(PATHS, { deniedPaths: ["keys"] }, { readwritePaths: ["keys"] }),
      finds: saying("may use `keys`"),
    },
    "VS Code's prompts for sandboxed commands ended": {
      ...inEditor("allowAutoApprove", false, true),
      finds: saying("without asking"),
    },
    "a new host": { ...gains(hosts("drop.invalid")), finds: saying("`drop.invalid`") },
    "a package registry, lower": {
      ...gains(hosts("registry.npmjs.org")),
      finds: { level: "warn" },
    },
    "credentials within reach": {
      ...gains({ filesystem: { allowRead: ["~/.aws"] } }),
      finds: { level: "block" },
    },
    "a denied path removed": {
      ...changed(CLAUDE, sandbox({ filesystem: { denyRead: ["~/.ssh"] } }), sandbox({})),
      finds: saying("loses `~/.ssh`"),
    },
    "an excluded command": {
      ...gains({ excludedCommands: ["docker"] }),
      finds: { level: "review" },
    },
    "an excluded command that is also allowed": {
      ...changed(CLAUDE, sandbox({}), {
        ...sandbox({ excludedCommands: ["git"] }),
        ...allowing("Bash(git:*)"),
      }),
      finds: saying("`Bash(git:*)`", "block"),
    },
    "a Docker socket in a dev container": {
      ...added(".devcontainer.json", {
        mounts: ["source=/var/run/docker.sock,target=/var/run/docker.sock,type=bind"],
      }),
      finds: { level: "review" },
    },
  },
  quiet: {
    "VS Code's network guard moved to its new key": movedInEditor(
      "allowNetwork",
      "network.allowNetwork",
    ),
    "VS Code's network closed": inEditor("network.allowNetwork", true, false),
    "a folder of the project in VS Code": inEditor(PATHS, {}, { readwritePaths: ["./dist"] }),
    "a new sandbox with its exceptions": added(
      CLAUDE,
      sandbox({ excludedCommands: ["docker"], ...hosts("api.invalid") }),
    ),
    "fewer hosts": changed(CLAUDE, sandbox(hosts("*")), sandbox(hosts("api.invalid"))),
    "a folder in the project": gains({ filesystem: { allowWrite: ["./build"] } }),
    "a tighter mode": changed(CODEX, mode("danger-full-access"), mode("workspace-write")),
  },
});
