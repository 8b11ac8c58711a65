import type { ConfigFile } from "./checkout.js";
import type { LoadedConfig } from "./config-changes.js";
import type { Capability } from "./grants.js";

/** What an agent's project settings can say about its sandbox and its deny rules. */
export interface Profile {
  agent: string;
  /** The files whose presence shows that the repository sets this agent up. */
  files: [string, ...string[]];
  /** Where the file serves other ends too: how the agent's own keys start. */
  keyPrefix?: string;
  isSandboxedByDefault: boolean;
  canDeny: Capability[];
  hasPowerShellRules?: boolean;
}

const EVERYTHING: Capability[] = ["run", "read", "write", "network", "tool"];

export const PROFILES: Profile[] = [
  {
    agent: "Claude Code",
    files: [".claude/settings.json"],
    isSandboxedByDefault: false,
    canDeny: EVERYTHING,
    hasPowerShellRules: true,
  },
  { agent: "Codex", files: [".codex/config.toml"], isSandboxedByDefault: true, canDeny: ["run"] },
  {
    agent: "Cursor",
    files: [".cursor/cli.json", ".cursor/sandbox.json"],
    isSandboxedByDefault: true,
    canDeny: ["run", "read", "write", "network"],
  },
  {
    agent: "Gemini CLI",
    files: [".gemini/settings.json"],
    isSandboxedByDefault: false,
    canDeny: [],
  },
  {
    agent: "VS Code",
    files: [".vscode/settings.json"],
    keyPrefix: "chat",
    isSandboxedByDefault: false,
    canDeny: [],
  },
];

/** The file in which a repository sets an agent up, if it does. */
export function settingsOf({ files, keyPrefix }: Profile, configs: readonly LoadedConfig[]) {
  return configs.find(
    ({ file, grants }) =>
      files.includes(file.loadedAs.toLowerCase()) &&
      (keyPrefix === undefined || grants.some(({ setting }) => setting.startsWith(keyPrefix))),
  );
}

/** The grants that hold for an agent started at the repository's root, whatever skill is in use. */
export function standingGrants(agent: string, configs: readonly LoadedConfig[]) {
  return configs
    .filter(({ file }) => file.adapter.agent === agent && file.root === "")
    .flatMap(({ grants }) => grants)
    .filter(({ isIgnored, isScoped }) => !isIgnored && !isScoped);
}

/** A skill is named by its folder. Undefined for any other file. */
export function skillNameOf({ loadedAs }: ConfigFile): string | undefined {
  const [folder, name] = loadedAs.split("/").slice(-2);
  return name?.toLowerCase() === "skill.md" ? folder : undefined;
}
