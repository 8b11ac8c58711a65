import type { Job } from "../store/job.js";
import type { StoredJob } from "../store/jobs.js";

/** Jobs that one piece of work answers. */
export interface Batch {
  ids: number[];
  jobs: [Job, ...Job[]];
  /** The job tried least. A new event earns a new round of tries. */
  newest: StoredJob;
}

/** One run of these does all that any number of them ask for. */
const MERGED: Job["kind"][] = [
  "review",
  "sync-repository",
  "sync-installation",
  "catch-up",
  "redeliver",
];

const MOST_IN_BATCH = 500;

/** What to do next in a lane. Commands go first, each alone, so that one review shows them all. */
export function nextBatch(stored: StoredJob[], now: string): Batch | null {
  const due = stored.filter(({ dueAt }) => dueAt <= now);
  const first = due.find(({ job }) => job.kind === "command") ?? due[0];
  if (!first) return null;

  const { kind } = first.job;
  const others = MERGED.includes(kind)
    ? stored.filter((other) => other !== first && other.job.kind === kind).slice(0, MOST_IN_BATCH)
    : [];
  const members = [first, ...others].sort((one, another) => one.id - another.id);
  const [oldest = first, ...rest] = members;
  return {
    ids: members.map(({ id }) => id),
    jobs: [oldest.job, ...rest.map(({ job }) => job)],
    newest: rest.at(-1) ?? oldest,
  };
}
