import { unique } from "../collections.js";
import { describeError } from "../errors.js";
import type { FileStore } from "../file-store.js";
import { code } from "../prose.js";
import { describeProblem, parseSettings, type SettingsProblem } from "../settings-yaml.js";
import { globSlip } from "../written-glob.js";
import { mergeAgents } from "./agent-limits.js";
import { describeIgnored, withinLocks } from "./locks.js";
import { POLICY_PATHS, policyFilesAmong, type SettingsEntry } from "./paths.js";
import { DEFAULT_POLICY, type Policy, type PolicyOrigin } from "./policy.js";
import { mergeRules } from "./rule-settings.js";
import { policySchema, type PolicySettings } from "./schema.js";

/** One layer of policy: its text, or why that could not be had. */
export type PolicyFile = PolicyOrigin &
  ({ text: string } | { failure: string }) & {
    /** The labels of other policy files in the same repository. They are named, and not applied. */
    rivals?: string[];
  };

/** The repository's policy at a commit, or null if it has none. `entries` spares listing the tree. */
export async function readPolicyFile(
  files: FileStore,
  commit: string,
  entries?: readonly SettingsEntry[],
): Promise<PolicyFile | null> {
  try {
    const listed = entries ?? (await files.listTree(commit)).entries;
    const [path, ...rivals] = policyFilesAmong(listed.map((entry) => entry.path));
    if (path === undefined) return null;
    const document = await files.read({ commit, path });
    return document
      ? { label: path, isPrivate: false, text: document.text, rivals }
      : unreadPolicy("It is not a file, or its content is missing.");
  } catch (error) {
    return unreadPolicy(describeError(error));
  }
}

export function unreadPolicy(failure: string): PolicyFile {
  return { label: POLICY_PATHS[0], isPrivate: false, failure };
}

/** The organisation's file, if any, and last the repository's. Null stands for a file that is not there. */
export function loadPolicy(layers: readonly (PolicyFile | null)[]): Policy {
  let policy = DEFAULT_POLICY;
  for (const file of layers) {
    const inherited = policy.sources.length > 0 ? policy : null;
    policy = { ...(file ? applyLayer(policy, file) : policy), inherited };
  }
  return policy;
}

/** The file's choices win unless they are locked. Its lists of paths, exceptions and agents add up. */
export function applyLayer(below: Policy, file: PolicyFile): Policy {
  const origin = { label: file.label, isPrivate: file.isPrivate };
  const { wanted, reasons, isModeKnown } = readLayer(file);
  const { settings, floors, ignored } = withinLocks(below, wanted);
  const forbid = (settings.scope?.forbid ?? []).map((glob) => ({ glob, origin }));
  const waivers = (settings.waivers ?? []).flatMap(
    ({ rule: rules, path: globs, reason, expires = null }) =>
      rules.flatMap((rule) => globs.map((path) => ({ rule, path, reason, expires, origin }))),
  );
  const paths = (settings.paths ?? []).map(
    ({ match, level = "block", by = "agents", reason = null }) => ({
      match,
      level,
      by,
      reason,
      origin,
    }),
  );
  return {
    // A gate must not open because the line that closes it could not be read.
    mode: isModeKnown ? (settings.mode ?? below.mode) : "enforce",
    failOn: settings["fail-on"] ?? below.failOn,
    unattributed: settings.unattributed ?? below.unattributed,
    isSoloMaintainer: settings["solo-maintainer"] ?? below.isSoloMaintainer,
    lookups: settings.lookups ?? below.lookups,
    comment: settings.comment ?? below.comment,
    forbid: [...below.forbid, ...forbid],
    agents: mergeAgents(below.agents, settings.agents),
    paths: [...below.paths, ...paths],
    rules: mergeRules(below.rules, settings.rules ?? {}),
    overrides: [...below.overrides, ...(settings.overrides ?? [])],
    floors: { ...below.floors, ...floors },
    waivers: [...below.waivers, ...waivers],
    baselines: [
      ...below.baselines,
      ...(settings.baseline ? [{ ...settings.baseline, origin }] : []),
    ],
    locked: [...below.locked, ...(settings.locked ?? [])],
    inherited: below,
    notices: [...below.notices, ...ignored.map((path) => describeIgnored(path, file.label))],
    slips: [...below.slips, ...describeSlips(settings, file)],
    sources: [...below.sources, file.label],
    problems: [...below.problems, ...reasons.map((reason) => ({ path: file.label, reason }))],
  };
}

/** No glob is quoted, as the file may be private. */
function describeSlips(settings: Partial<PolicySettings>, { label, rivals = [] }: PolicyFile) {
  const { scope, waivers = [], paths = [], overrides = [] } = settings;
  const globs = [
    ...(scope?.forbid ?? []),
    ...waivers.flatMap(({ path }) => path),
    ...[...paths, ...overrides].flatMap(({ match }) => match),
  ];
  return [
    ...unique(globs.flatMap((glob) => globSlip(glob) ?? [])).map(
      (slip) => `A glob in ${code(label)} ${slip}. \`remit policy check\` gives its line.`,
    ),
    ...rivals.map(
      (rival) => `${code(rival)} is not applied: only ${code(label)} counts. Merge the two.`,
    ),
  ];
}

interface Layer {
  wanted: Partial<PolicySettings>;
  reasons: string[];
  isModeKnown: boolean;
}

function readLayer(file: PolicyFile): Layer {
  if ("failure" in file) {
    return {
      wanted: {},
      reasons: [`The policy was not read. ${file.failure}`],
      isModeKnown: false,
    };
  }
  const { value, problems } = parseSettings(file.text, policySchema);
  return {
    wanted: value ?? {},
    reasons: problems.map((problem) => describeInvalid(problem, file)),
    isModeKnown: value !== null && !problems.some(({ key }) => key === "mode"),
  };
}

function describeInvalid(problem: SettingsProblem, { isPrivate }: PolicyOrigin): string {
  return isPrivate
    ? `Invalid policy at line ${problem.line}. The file is private: to see the details, run \`remit policy check\` on it.`
    : `Invalid policy. ${describeProblem(problem)}`;
}
