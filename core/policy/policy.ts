import { createHash } from "node:crypto";
import type { Level } from "../levels.js";
import type { Depth, Unread } from "../result.js";
import type { AgentLimits } from "./agent-limits.js";
import type { Baseline } from "./baseline.js";

export interface PolicyOrigin {
  /** The file, as reports name it. */
  label: string;
  /** Readers of the pull request may not see this file, so nothing in it may be quoted. */
  isPrivate: boolean;
}

export interface ForbiddenGlob {
  glob: string;
  origin: PolicyOrigin;
}

export type RuleSetting = Level | "off";

export interface GuardedPaths {
  match: string[];
  level: Level;
  by: "agents" | "anyone";
  reason: string | null;
  origin: PolicyOrigin;
}

/** Levels for some paths. */
export interface Override {
  match: string[];
  rules: Record<string, RuleSetting>;
}

/** For one rule or family, and one glob. */
export interface Waiver {
  rule: string;
  path: string;
  reason: string;
  /** The last day on which it holds, as YYYY-MM-DD. */
  expires: string | null;
  origin: PolicyOrigin;
}

/** The repository's policy over the organisation's, over the defaults. */
export interface Policy {
  mode: "advisory" | "enforce";
  failOn: "block" | "review";
  unattributed: Depth;
  /** The author of a pull request may decide on anything in it. */
  isSoloMaintainer: boolean;
  /** Registries and OSV are asked about new dependencies. */
  lookups: boolean;
  /** With "always", every pull request by an agent gets the brief as a comment. */
  comment: "when-needed" | "always";
  forbid: ForbiddenGlob[];
  agents: AgentLimits;
  paths: GuardedPaths[];
  /** By rule or `family/*`. Ask `choiceFor`, which also knows of overrides and locks. */
  rules: Record<string, RuleSetting>;
  overrides: Override[];
  /** Levels that findings of a locked rule are raised to, and never lowered to. */
  floors: Record<string, Level>;
  waivers: Waiver[];
  baselines: Baseline[];
  /** Keys and rule ids that later layers may only tighten. */
  locked: string[];
  /** What holds without the repository's own file. Null where that is the defaults. */
  inherited: Policy | null;
  notices: string[];
  /** Notices about what is valid but has no effect. They are no part of the digest. */
  slips: string[];
  /** The files that it was read from. */
  sources: string[];
  /** Any of these makes the review incomplete. */
  problems: Unread[];
}

export const DEFAULT_POLICY: Policy = {
  mode: "advisory",
  failOn: "block",
  unattributed: "blocking-only",
  isSoloMaintainer: false,
  lookups: false,
  comment: "when-needed",
  forbid: [],
  agents: { allow: null, approvals: 0, maxLines: null, known: [] },
  paths: [],
  rules: {},
  overrides: [],
  floors: {},
  waivers: [],
  baselines: [],
  locked: [],
  inherited: null,
  notices: [],
  slips: [],
  sources: [],
  problems: [],
};

export interface PolicySummary extends Pick<
  Policy,
  "mode" | "failOn" | "isSoloMaintainer" | "sources"
> {
  /** SHA-256 of all that is in force, so that a decision can say under which policy it was made. */
  digest: string;
  /** Left out where it is "when-needed". */
  comment?: "always";
}

/** Fields that version 1 lacked. A policy that does not use them keeps the digest that it had. */
const LATER_FIELDS: readonly string[] = [
  "lookups",
  "comment",
  "agents",
  "paths",
  "overrides",
] satisfies (keyof Policy)[];

function withoutUnusedKeys(key: string, value: unknown): unknown {
  if (key === "slips") return undefined;
  if (!LATER_FIELDS.includes(key)) return value;
  const usual = DEFAULT_POLICY[key as keyof Policy];
  return JSON.stringify(value) === JSON.stringify(usual) ? undefined : value;
}

export function summarisePolicy(policy: Policy): PolicySummary {
  const { mode, failOn, isSoloMaintainer, sources, comment } = policy;
  const digest = createHash("sha256")
    .update(JSON.stringify(policy, withoutUnusedKeys))
    .digest("hex");
  return {
    mode,
    failOn,
    isSoloMaintainer,
    sources,
    digest,
    ...(comment === "always" && { comment }),
  };
}
