import { describeError } from "../errors.js";
import type { FileStore } from "../file-store.js";
import { describeProblem, parseSettings, type SettingsProblem } from "../settings-yaml.js";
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

/** Layers files from the outermost in. Later choices win; forbidden paths and waivers add up. */
export function loadPolicy(layers: readonly (PolicyFile | null)[]): Policy {
  return layers.filter((layer) => layer !== null).reduce(applyLayer, DEFAULT_POLICY);
}

function applyLayer(below: Policy, file: PolicyFile): Policy {
  const origin = { label: file.label, isPrivate: file.isPrivate };
  const { settings, reasons, isModeKnown } = readLayer(file);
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
    waivers: [...below.waivers, ...waivers],
    sources: [...below.sources, file.label],
    problems: [...below.problems, ...reasons.map((reason) => ({ path: file.label, reason }))],
  };
}

function readLayer(file: PolicyFile) {
  if ("failure" in file) {
    return {
      settings: {},
      reasons: [`The policy was not read. ${file.failure}`],
      isModeKnown: false,
    };
  }
  const { value, problems } = parseSettings(file.text, policySchema);
  return {
    settings: value ?? {},
    reasons: problems.map((problem) => describeInvalid(problem, file)),
    isModeKnown: value !== null && !problems.some(({ key }) => key === "mode"),
  };
}

function describeInvalid(problem: SettingsProblem, { isPrivate }: PolicyOrigin): string {
  return isPrivate
    ? `Invalid policy at line ${problem.line}. The file is private: to see the details, pass it to \`remit review --policy\`.`
    : `Invalid policy. ${describeProblem(problem)}`;
}
