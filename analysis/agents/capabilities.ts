import type { AgentCapabilities } from "../../core/audit.js";
import { compareText, groupBy, unique } from "../../core/collections.js";
import { turnsSandboxOff } from "./baseline.js";
import type { LoadedConfig } from "./config-changes.js";
import { confinementOf } from "./confinement.js";
import { permissionsOf } from "./differences.js";
import { type Grant, type Hook, ofKind } from "./grants.js";
import { PROFILES, skillNameOf, standingGrants } from "./profiles.js";
import { EDITS_APPROVED, type Meaning, NETWORK_OPEN } from "./readers/switches.js";

/** One entry for each agent that the repository's root gives a grant or a skill. */
export function capabilitiesOf(
  configs: LoadedConfig[],
  isRemitHook: (hook: Hook) => boolean,
): AgentCapabilities[] {
  const telling = configs.filter(
    ({ file, grants }) =>
      file.root === "" &&
      (grants.length > 0 || skillNameOf(file) !== undefined || isSettings(file.loadedAs)),
  );
  return [...groupBy(telling, ({ file }) => file.adapter.agent)]
    .sort(([first], [second]) => compareText(first, second))
    .map(([agent, own]) => {
      const grants = standingGrants(agent, own);
      const opens = ([, effect]: Meaning) =>
        ofKind(grants, "opening").some((item) => item.effect === effect);
      const editApprovals = opens(EDITS_APPROVED) ? "not for edits" : "default";
      const hooks = ofKind(grants, "hook");
      return {
        agent,
        files: own.map(({ file }) => file.loadedAs),
        sandbox: sandboxOf(agent, grants),
        approvals: confinementOf(grants).areApprovalsOff ? "off" : editApprovals,
        network: opens(NETWORK_OPEN) ? "open" : "default",
        allowRules: permissionsOf(grants, "allow").length,
        denyRules: permissionsOf(grants, "deny").length,
        hooks: hooks.length,
        hasRemitHook: hooks.some(isRemitHook),
        servers: unique(ofKind(grants, "server").map(({ name }) => name)),
        skills: unique(own.flatMap(({ file }) => skillNameOf(file) ?? [])),
      };
    });
}

function isSettings(path: string): boolean {
  return PROFILES.some(({ files, keyPrefix }) => keyPrefix === undefined && files.includes(path));
}

function sandboxOf(agent: string, grants: Grant[]): AgentCapabilities["sandbox"] {
  if (grants.some(turnsSandboxOff)) return "off";
  const { isSandboxOn, isReadOnly } = confinementOf(grants);
  if (isReadOnly) return "read-only";
  if (isSandboxOn) return "on";
  const profile = PROFILES.find((candidate) => candidate.agent === agent);
  return profile?.isSandboxedByDefault ? "on by default" : "default";
}
