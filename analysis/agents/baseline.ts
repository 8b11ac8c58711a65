import type { Baseline } from "../../core/policy/baseline.js";
import { ConfigNode } from "../config/node.js";
import type { ConfigFile } from "./checkout.js";
import type { LoadedConfig } from "./config-changes.js";
import { confinementOf } from "./confinement.js";
import { coversPermission, permissionsOf } from "./differences.js";
import { type Grant, ofKind, type PermissionFacts, type Server } from "./grants.js";
import { covers, isEverything } from "./patterns.js";
import { type Profile, skillNameOf, standingGrants } from "./profiles.js";
import { toolRules } from "./readers/permissions.js";
import { SANDBOX_OFF } from "./readers/switches.js";

/** The agents' files in one commit, without test data. Skills are only named, so they need not be read. */
export interface Setup {
  configs: LoadedConfig[];
  skills: ConfigFile[];
}

/** One way in which a setup is below a baseline. Equal keys on both sides of a change are the same. */
export type Shortfall = { key: string; agent: string } & (
  | { kind: "sandbox"; grant: Grant | null }
  | { kind: "deny"; rule: PermissionFacts }
  | { kind: "server"; grant: Server }
  | { kind: "skill"; name: string; file: ConfigFile }
);

/** `agents` are those that must have a sandbox and the deny rules. The allow-lists hold for all. */
export function shortfallsOf(setup: Setup, baseline: Baseline, agents: Profile[]): Shortfall[] {
  const grants = setup.configs
    .flatMap((config) => config.grants)
    .filter((grant) => !grant.isIgnored);
  return [
    ...(baseline.sandbox ? unconfined(grants, setup, agents) : []),
    ...agents.flatMap((profile) => missingDenials(profile, setup, baseline.deny ?? [])),
    ...unlistedServers(grants, baseline["mcp-servers"]),
    ...unlistedSkills(setup.skills, baseline.skills),
  ];
}

/** A baseline's deny rules are in Claude Code's notation, and are compared by what they mean. */
export function parseDenials(rules: readonly string[]): PermissionFacts[] {
  const span = { start: 0, end: 0, line: 1 };
  const node = new ConfigNode(
    rules.map((rule) => new ConfigNode(rule, span)),
    span,
  );
  return toolRules("deny")({ node, keys: [] }).filter((draft) => draft.kind === "permission");
}

export function denialCovering<Rule extends PermissionFacts>(
  wanted: PermissionFacts,
  rules: readonly Rule[],
): Rule | undefined {
  return rules.find((rule) => coversPermission(rule, wanted));
}

export function turnsSandboxOff(grant: Grant): boolean {
  if (grant.kind !== "opening") return false;
  return grant.effect === SANDBOX_OFF[1] || (grant.area === "escape" && isEverything(grant.value));
}

function unconfined(grants: Grant[], { configs }: Setup, agents: Profile[]): Shortfall[] {
  const shortfall = (agent: string, place: string, grant: Grant | null): Shortfall => ({
    kind: "sandbox",
    key: `sandbox ${agent} ${place}`,
    agent,
    grant,
  });
  const switchedOff = grants
    .filter(turnsSandboxOff)
    .map((grant) => shortfall(grant.agent, grant.isScoped ? grant.loadedAs : grant.root, grant));
  const neverOn = agents
    .filter(({ isSandboxedByDefault }) => !isSandboxedByDefault)
    .filter(({ agent }) => !confinementOf(standingGrants(agent, configs)).isSandboxOn)
    .map(({ agent }) => shortfall(agent, "", null));
  return [...switchedOff, ...neverOn];
}

function missingDenials(profile: Profile, setup: Setup, rules: string[]): Shortfall[] {
  const { agent, canDeny, hasPowerShellRules = false } = profile;
  const canSay = ({ capability, isPowerShell }: PermissionFacts) =>
    canDeny.includes(capability) && (hasPowerShellRules || !isPowerShell);
  const denied = permissionsOf(standingGrants(agent, setup.configs), "deny");
  return parseDenials(rules).flatMap((rule, index): Shortfall[] =>
    canSay(rule) && !denialCovering(rule, denied)
      ? [{ kind: "deny", key: `deny ${agent} ${index}`, agent, rule }]
      : [],
  );
}

function unlistedServers(grants: Grant[], allowed: string[] | undefined): Shortfall[] {
  if (!allowed) return [];
  return ofKind(grants, "server")
    .filter((server) => !allowed.some((entry) => admits(entry, server)))
    .map((grant) => ({
      kind: "server",
      key: `server ${grant.agent} ${grant.name}`,
      agent: grant.agent,
      grant,
    }));
}

/** An entry is a command line if it has a space, an address if it has a scheme, and else a name. */
function admits(entry: string, { name, words, url }: Server): boolean {
  if (entry.includes(" ")) return url === "" && covers(entry, words.join(" "));
  if (entry.includes("://")) return words.length === 0 && covers(entry, url);
  return covers(entry, name);
}

function unlistedSkills(files: ConfigFile[], allowed: string[] | undefined): Shortfall[] {
  if (!allowed) return [];
  return files.flatMap((file): Shortfall[] => {
    const name = skillNameOf(file) ?? "";
    if (allowed.some((entry) => covers(entry, name))) return [];
    return [{ kind: "skill", key: `skill ${name}`, agent: file.adapter.agent, name, file }];
  });
}
