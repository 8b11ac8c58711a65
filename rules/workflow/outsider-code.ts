import { openingsTo } from "../../analysis/workflow/exposure.js";
import type { Delivery } from "../../analysis/workflow/head-code.js";
import type { Job, Workflow } from "../../analysis/workflow/model.js";
import { type CodeRun, findCodeRun } from "../../analysis/workflow/project-code.js";
import type { TraceStep } from "../../core/finding.js";
import { code } from "../../core/prose.js";

/** An outsider's files in a job that has secrets. */
export interface Exposed extends Delivery {
  job: Job;
  event: string;
  isGated: boolean;
  run: CodeRun | null;
  trace: TraceStep[];
}

/** One for each job that an outsider reaches by one of `events`: the first that is run, if any is. */
export async function findExposed(
  workflow: Workflow,
  events: string[],
  findDeliveries: (workflow: Workflow, job: Job) => Promise<Delivery[]>,
): Promise<Exposed[]> {
  if (!workflow.triggers.some(({ event }) => events.includes(event))) return [];
  const inJob = async (job: Job): Promise<Exposed[]> => {
    let unused: Exposed | undefined;
    const searched = new Set<string>();
    for (const delivery of await findDeliveries(workflow, job)) {
      const openings = openingsTo(workflow, job, delivery.step).filter(({ event }) =>
        events.includes(event),
      );
      const opening = openings.find(({ isGated }) => !isGated) ?? openings[0];
      if (!opening || searched.has(delivery.folder)) continue;
      searched.add(delivery.folder);
      const run = await findCodeRun(workflow, job, delivery, delivery.folder);
      const trace = run
        ? [{ path: workflow.document.path, line: run.line, note: `Runs ${code(run.what)}.` }]
        : [];
      const exposed = { ...delivery, ...opening, job, run, trace };
      if (run) return [exposed];
      unused ??= exposed;
    }
    return unused ? [unused] : [];
  };
  return (await Promise.all(workflow.jobs.map(inJob))).flat();
}
