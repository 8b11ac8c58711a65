import {
  denialCovering,
  type Setup,
  type Shortfall,
  shortfallsOf,
} from "../../analysis/agents/baseline.js";
import {
  baseCheckout,
  type Checkout,
  type ConfigFile,
  headCheckout,
} from "../../analysis/agents/checkout.js";
import { configChanges, loadConfigs } from "../../analysis/agents/config-changes.js";
import { permissionsOf, switchesOf } from "../../analysis/agents/differences.js";
import type { Grant } from "../../analysis/agents/grants.js";
import { isSample } from "../../analysis/agents/places.js";
import {
  PROFILES,
  settingsOf,
  skillNameOf,
  standingGrants,
} from "../../analysis/agents/profiles.js";
import { SANDBOX_OFF } from "../../analysis/agents/readers/switches.js";
import { groupBy } from "../../core/collections.js";
import type { FileRoles } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import type { Baseline } from "../../core/policy/baseline.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { identityOfServer } from "../agent-config/mcp-servers.js";

interface Setups {
  before: Setup;
  after: Setup;
}

export const belowBaseline: ChangeRule = {
  id: "policy/below-baseline",
  title: "Agent settings below the baseline",
  level: "block",
  fix: "Remove it, or ask whoever keeps that policy to allow it.",
  async checkChange(context) {
    const { baselines } = context.policy;
    if (baselines.length === 0) return [];
    const { changes, problems } = await configChanges(context);
    const unread = problems.map((problem) =>
      context.attempt(problem.path, () => Promise.reject(problem)),
    );
    await Promise.all(unread);
    if (changes.length === 0) return [];

    const [before, after] = await Promise.all([
      baseCheckout(context).then((checkout) => readSetup(checkout, context.roles)),
      headCheckout(context).then((checkout) => readSetup(checkout, context.roles)),
    ]);
    // What an unread file holds is not known, so nothing can be said to be missing from it.
    const unknown = after.configs
      .filter(({ file }) => problems.some(({ path }) => path === file.path))
      .map(({ file }) => file.adapter.agent);
    const flags = baselines.flatMap((baseline) =>
      newShortfalls({ before, after }, baseline, unknown).map((shortfall) =>
        flagOf(shortfall, baseline, { before, after }),
      ),
    );
    return [...groupBy(flags, ({ content }) => content).values()].map(([flag]) => flag);
  },
};

async function readSetup(checkout: Checkout, roles: FileRoles): Promise<Setup> {
  const isSkill = (file: ConfigFile) => skillNameOf(file) !== undefined;
  const files = (await checkout.configFiles()).filter((file) => !isSample(file, roles));
  return {
    configs: await loadConfigs(checkout, (file) => !isSkill(file) && !isSample(file, roles)),
    skills: files.filter(isSkill),
  };
}

/** An agent whose settings are deleted is still judged, and one that is newly set up has no past. */
function newShortfalls({ before, after }: Setups, baseline: Baseline, unknown: string[]) {
  const known = PROFILES.filter(({ agent }) => !unknown.includes(agent));
  const agentsIn = (configs: Setup["configs"]) =>
    known.filter((profile) => settingsOf(profile, configs));
  const old = new Set(
    shortfallsOf(before, baseline, agentsIn(before.configs)).map(({ key }) => key),
  );
  return shortfallsOf(after, baseline, agentsIn([...before.configs, ...after.configs])).filter(
    ({ key }) => !old.has(key),
  );
}

/** Nothing of a private policy goes into the message, or into the content that the id is a hash of. */
function flagOf(shortfall: Shortfall, { origin }: Baseline, setups: Setups): Flag {
  const { agent, key } = shortfall;
  const baseline = `the baseline in ${code(origin.label)}`;
  switch (shortfall.kind) {
    case "sandbox": {
      const guard = switchesOf(standingGrants(agent, setups.before.configs), "guard", [
        "sandbox",
      ]).find(({ effect }) => effect === SANDBOX_OFF[1]);
      return {
        ...(shortfall.grant ? placeOf(shortfall.grant) : placeOfMissing(agent, guard, setups)),
        content: key,
        message: `${agent} runs commands outside a sandbox, which is below ${baseline}.`,
        fix: "Turn the sandbox on, for every command. `remit init --agent` adds the setting where it is missing.",
      };
    }
    case "deny": {
      const earlier = permissionsOf(standingGrants(agent, setups.before.configs), "deny");
      const lost = denialCovering(shortfall.rule, earlier);
      const named = origin.isPrivate ? lost?.written : shortfall.rule.written;
      return {
        ...placeOfMissing(agent, lost, setups),
        content: `deny ${agent} ${named ?? ""}`,
        message:
          named === undefined
            ? `${agent} lacks deny rules that ${baseline} requires. That file is private, so they are not named here.`
            : `${agent} does not deny ${code(named)}, which is below ${baseline}.`,
        fix: lost
          ? "Put the deny rule back."
          : "Add to this agent's deny rules what the baseline lists under `deny`.",
      };
    }
    case "server":
      return {
        ...placeOf(shortfall.grant),
        content: `${key} ${identityOfServer(shortfall.grant)}`,
        message: `The MCP server ${code(shortfall.grant.name)} is not one that ${baseline} allows.`,
      };
    case "skill":
      return {
        path: shortfall.file.path,
        line: null,
        content: key,
        runs: [shortfall.file.path],
        message: `The skill ${code(shortfall.name)} is not one that ${baseline} allows.`,
      };
  }
}

function placeOf({ path, line }: Grant) {
  return { path, line };
}

/** Where the setting stood, or else the file that should hold it. */
function placeOfMissing(agent: string, lost: Grant | undefined, { before, after }: Setups) {
  if (lost) return { ...placeOf(lost), side: "base" as const };
  const profile = PROFILES.find((candidate) => candidate.agent === agent);
  const settings = profile && settingsOf(profile, [...after.configs, ...before.configs]);
  return { path: settings?.file.path ?? "", line: null };
}
