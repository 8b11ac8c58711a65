import type { Change } from "../../core/change.js";
import { reviewChange } from "../../core/engine/review.js";
import { FileStore, type Kept } from "../../core/file-store.js";
import type { Lookups } from "../../core/lookups.js";
import { loadPolicy, readPolicyFile } from "../../core/policy/load.js";
import type { ReviewResult } from "../../core/result.js";
import type { Rule } from "../../core/rule.js";
import { buildTask, type Task } from "../../core/task/task.js";
import type { Decision } from "../../core/triage/decision.js";
import { pinTask } from "../../core/triage/pins.js";
import { driftOf, settleDrift } from "../../core/triage/task-drift.js";
import { statedBy } from "../../pipeline/overrides.js";
import { RULESET } from "../../rules/index.js";
import { memoryChange, type SampleFiles } from "./memory-change.js";

export const TODAY = "2026-06-15";

type TaskSample = Pick<Sample, "task" | "scope" | "title" | "description">;

/** A small change. Its policy is `.github/remit.yml` in `before`. */
export interface Sample extends SampleFiles, Partial<Change> {
  /** A maintainer's task, and a maintainer's scope. */
  task?: string;
  scope?: string[];
  isUnattended?: boolean;
  /** The task as first seen. No maintainer has changed it since. */
  pinned?: TaskSample;
  decisions?: Decision[];
  /** Why the repository cannot be searched. */
  searchProblem?: string;
  /** What earlier reviews have learnt of files. */
  kept?: Partial<Kept>;
  lookups?: Lookups;
}

/** Runs the real engine on files in memory, with all rules unless some are named. */
export async function reviewSample(
  sample: Sample,
  rules: readonly Rule[] = RULESET.rules,
): Promise<ReviewResult> {
  const {
    task,
    scope,
    pinned,
    decisions,
    lookups,
    kept,
    searchProblem = null,
    isUnattended = false,
    ...files
  } = sample;
  const { change, source } = memoryChange(files);
  source.searchProblem = searchProblem;
  const store = new FileStore(source, kept);
  const input = {
    change,
    store,
    policy: loadPolicy([await readPolicyFile(store, change.baseTip)]),
    task: heldTo(pinned, taskOf({ ...change, task, scope })),
    decisions,
  };
  return reviewChange(input, {
    ruleset: rules === RULESET.rules ? RULESET : { ...RULESET, rules, describeChange: null },
    today: TODAY,
    isUnattended,
    takesFootprint: isUnattended,
    lookups,
  });
}

function taskOf({ task, scope, title = "", description = "" }: TaskSample): Task {
  const file = task === undefined ? undefined : { name: "task.md", text: task };
  return buildTask({ title, description }, statedBy({ task: file, scope }));
}

function heldTo(first: TaskSample | undefined, task: Task): Task {
  const pin = first && pinTask(taskOf(first));
  const drift = pin && driftOf(pin, task);
  return drift ? settleDrift(pin, task, drift, false).task : task;
}
