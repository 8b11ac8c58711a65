import { describeError } from "../core/errors.js";
import type { Task } from "../core/task/task.js";
import { type PinnedTask, pinTask } from "../core/triage/pins.js";
import { driftOf, settleDrift } from "../core/triage/task-drift.js";
import type { GitHub } from "../github/client.js";
import type { PullRequest } from "../github/read/pull-request.js";
import { isDriftByMaintainers } from "../github/triage/editors.js";

export interface SettledTask {
  task: Task;
  pin: PinnedTask | null;
}

/** The task to judge by: as it stands if only maintainers have changed it, or else as it was pinned. */
export async function settleTask(
  github: GitHub,
  pull: PullRequest,
  task: Task,
  pinned: PinnedTask | null,
): Promise<SettledTask> {
  // A task that was not read whole says nothing of what changed.
  if (task.gaps.length > 0) return keepPin(task, pinned);
  const drift = pinned && driftOf(pinned, task);
  if (!drift) return { task, pin: pinTask(task) };

  try {
    return settleDrift(pinned, task, drift, await isDriftByMaintainers(github, pull, drift));
  } catch (error) {
    const gap = {
      path: "the task",
      reason: `It changed, and GitHub did not say by whom: ${describeError(error)}`,
    };
    return keepPin({ ...task, gaps: [gap] }, pinned);
  }
}

function keepPin(task: Task, pin: PinnedTask | null): SettledTask {
  return {
    task: pin ? { ...task, statements: pin.statements, declarations: pin.declarations } : task,
    pin,
  };
}
