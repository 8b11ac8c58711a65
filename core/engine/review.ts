import { footprintOf } from "../brief/footprint.js";
import { briefOf } from "../brief/lane.js";
import type { Change } from "../change.js";
import type { FileStore } from "../file-store.js";
import { verdictOf } from "../levels.js";
import { readAhead } from "../read-ahead.js";
import type { Clock } from "../limits.js";
import type { Lookups } from "../lookups.js";
import { watchMemoryRefusals } from "../memory.js";
import { type Policy, summarisePolicy } from "../policy/policy.js";
import { isOffEverywhere } from "../policy/rule-settings.js";
import { applyWaivers } from "../policy/waivers.js";
import type { OnProgress } from "../progress.js";
import { detectProvenance } from "../provenance/provenance.js";
import type { RecordStore } from "../provenance/records/record.js";
import type { ReviewResult } from "../result.js";
import type { Ruleset } from "../rule.js";
import { withInferredScope } from "../scope/inferred.js";
import { judgeDeclaredScope } from "../scope/judge.js";
import { summariseScope } from "../scope/scope.js";
import { summariseTask, type Task } from "../task/task.js";
import { decide } from "../triage/decide.js";
import type { Decision } from "../triage/decision.js";
import { keepPinnedAgent, type PinnedAgent } from "../triage/pins.js";
import { VERSION } from "../version.js";
import { withAuthorship } from "./authorship.js";
import { backgroundOf } from "./background.js";
import { ChangeFiles } from "./change-files.js";
import { coverageOf } from "./coverage.js";
import { buildFindings, isSwitchedOff, levelOf } from "./findings.js";
import { foldCovered } from "./fold.js";
import { withinFindingLimit } from "./most-findings.js";
import { readRecords } from "./read-records.js";
import { redact } from "./redact.js";
import { runAside, runRules } from "./run-rules.js";
import { type Judge, withSecondOpinion } from "./second-opinion.js";

/** All that was read for one review. */
export interface ReviewInput {
  change: Change;
  store: FileStore;
  /** Where notes and checkpoints are looked for. */
  recordStores?: readonly RecordStore[];
  policy: Policy;
  task: Task;
  /** What an earlier review found, where one is remembered. */
  pinnedAgent?: PinnedAgent | null;
  decisions?: readonly Decision[];
}

export interface ReviewOptions {
  ruleset: Ruleset;
  /** As YYYY-MM-DD, for waivers. */
  today: string;
  /** Without one, the review has no limit on time. */
  clock?: Clock;
  onProgress?: OnProgress;
  /** True for the App and the Action, which also see pull requests that nobody asked them about. */
  isUnattended: boolean;
  /** Only the App's queue has a use for the footprint. */
  takesFootprint?: boolean;
  /** A model, where the operator has named one. */
  judge?: Judge;
  lookups?: Lookups;
}

export async function reviewChange(
  input: ReviewInput,
  options: ReviewOptions,
): Promise<ReviewResult> {
  const { change, policy, task, pinnedAgent = null, decisions = [] } = input;
  const { ruleset, today, isUnattended, judge, lookups = null, clock = () => 0 } = options;
  const files = new ChangeFiles(change, input.store);
  const refusedForMemory = watchMemoryRefusals();

  const { known } = policy.agents;
  const { records, problems: recordProblems } = await readRecords(files, input.recordStores ?? []);
  const provenance = keepPinnedAgent(detectProvenance(change, known, records), pinnedAgent);
  // What went unread may have held an agent's mark.
  const isUnattributed =
    provenance.agent === null && change.gaps.length + recordProblems.length === 0;
  const depth = isUnattended && isUnattributed ? policy.unattributed : "full";
  if (depth !== "skip") readAhead(change, task, input.store);
  // A skipped review reads no file, so it takes every path at its word.
  const judged = depth === "skip" ? { ...change, files: [] } : change;
  const roles = await ruleset.findRoles(judged, task, files);
  options.onProgress?.({ step: "scope" });
  const declared = await judgeDeclaredScope({
    files: change.files,
    roles,
    declarations: task.declarations,
    policy,
    listAllPaths: async () => (await files.listTree("head")).entries.map(({ path }) => path),
  });
  // Inferred scope never blocks, so a review of less than full depth has no use for it.
  const { scope, notices: scopeNotices } =
    depth === "full"
      ? await withInferredScope(declared, ruleset.inferScope, { task, roles, reader: files })
      : { scope: declared, notices: [] };

  const rules =
    depth === "skip" ? [] : ruleset.rules.filter(({ id }) => !isOffEverywhere(policy, id));
  const facts = { change, provenance, task, scope, policy, roles, rules: ruleset.rules, lookups };
  const outcome = await runRules(rules, files, facts, clock, options.onProgress);
  const findGaps = depth === "skip" ? null : ruleset.findGaps;
  const coverage = await coverageOf(files, outcome, findGaps, refusedForMemory);
  const { findSecrets } = ruleset;
  const wanted = outcome.flags.filter((flag) => !isSwitchedOff(flag, policy));
  const weighed = judge
    ? await withSecondOpinion(wanted, { judge, task, files, findSecrets })
    : { flags: wanted, notices: [] };
  const { flags, gaps: unlisted } = withinFindingLimit(
    foldCovered(weighed.flags, policy, today).filter(
      (one) => depth === "full" || one.flag.holdsForAnyone || levelOf(one, policy) === "block",
    ),
    policy,
  );
  const { findings, quoted } = await buildFindings(flags, files, {
    policy,
    provenance,
    cite: ruleset.cite,
  });
  const { open, waived, notices } = applyWaivers(findings, policy.waivers, today);

  const gaps = [...change.gaps, ...task.gaps, ...files.gaps, ...unlisted];
  const unread = [...policy.problems, ...gaps, ...coverage.unread];
  const complete = unread.length === 0;
  const { unchecked } = coverage;
  options.onProgress?.({ step: "brief" });
  // It comes last, so that nothing that it reads can count against the review.
  const description =
    depth !== "skip" && ruleset.describeChange
      ? await runAside(ruleset.describeChange, files, facts, clock)
      : null;
  const footprint =
    description && options.takesFootprint
      ? await footprintOf(change, description.reading, { reader: files, store: input.store })
      : null;
  const result: ReviewResult = {
    schema: 1,
    version: VERSION,
    verdict: verdictOf(open),
    complete,
    depth,
    unread,
    unchecked,
    provenance,
    task: summariseTask(task),
    scope: summariseScope(scope),
    brief: description && briefOf(description, { findings: open, complete, unchecked }),
    ...(footprint && { footprint }),
    findings: open,
    waived,
    decided: [],
    override: null,
    notices: [
      ...policy.notices,
      ...policy.slips,
      ...task.notices,
      ...recordProblems,
      ...scopeNotices,
      ...outcome.notices,
      ...weighed.notices,
      ...notices,
    ],
    change: { baseTip: change.baseTip, mergeBase: change.mergeBase, head: change.head },
    files: coverage.counts,
    policy: summarisePolicy(policy),
  };
  const reported = [...flags.map(({ flag }) => flag), ...(description?.highlights ?? [])];
  const background = await backgroundOf(files, task, reported, unread);
  const attributed = await withAuthorship(result, records, files, known);
  return redact(decide(attributed, decisions), quoted, findSecrets, background);
}
