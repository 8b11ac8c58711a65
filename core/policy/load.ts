import { describeError } from "../errors.js";
import type { FileStore } from "../file-store.js";
import { describeProblem, parseSettings, type SettingsProblem } from "../settings-yaml.js";
import { describeIgnored, withinLocks } from "./locks.js";
import { DEFAULT_POLICY, type Policy, POLICY_PATHS, type PolicyOrigin } from "./policy.js";
import { policySchema } from "./schema.js";

/** One layer of policy: its text, or why that could not be had. */
export type PolicyFile = PolicyOrigin & ({ text: string } | { failure: string });

/** The repository's policy at a commit, or null if it has none. */
export async function readPolicyFile(files: FileStore, commit: string): Promise<PolicyFile | null> {
  try {
    const found = await Promise.all(POLICY_PATHS.map((path) => files.read({ commit, path })));
    const document = found.find((candidate) => candidate !== null);
    return document ? { label: document.path, isPrivate: false, text: document.text } : null;
  } catch (error) {
    return { label: POLICY_PATHS[0], isPrivate: false, failure: describeError(error) };
  }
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

/** The file's choices win unless they are locked. Forbidden paths, waivers and baselines add up. */
export function applyLayer(below: Policy, file: PolicyFile): Policy {
  const origin = { label: file.label, isPrivate: file.isPrivate };
  const { wanted, reasons, isModeKnown } = readLayer(file);
  const { settings, floors, ignored } = withinLocks(below, wanted);
  const forbid = (settings.scope?.forbid ?? []).map((glob) => ({ glob, origin }));
  const waivers = (settings.waivers ?? []).map((waiver) => ({
    ...waiver,
    expires: waiver.expires ?? null,
    origin,
  }));
  return {
    // A gate must not open because the line that closes it could not be read.
    mode: isModeKnown ? (settings.mode ?? below.mode) : "enforce",
    failOn: settings["fail-on"] ?? below.failOn,
    unattributed: settings.unattributed ?? below.unattributed,
    isSoloMaintainer: settings["solo-maintainer"] ?? below.isSoloMaintainer,
    forbid: [...below.forbid, ...forbid],
    rules: { ...below.rules, ...settings.rules },
    floors: { ...below.floors, ...floors },
    waivers: [...below.waivers, ...waivers],
    baselines: [
      ...below.baselines,
      ...(settings.baseline ? [{ ...settings.baseline, origin }] : []),
    ],
    locked: [...below.locked, ...(settings.locked ?? [])],
    inherited: below,
    notices: [...below.notices, ...ignored.map((path) => describeIgnored(path, file.label))],
    sources: [...below.sources, file.label],
    problems: [...below.problems, ...reasons.map((reason) => ({ path: file.label, reason }))],
  };
}

function readLayer(file: PolicyFile) {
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
