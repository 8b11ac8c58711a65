import type { ReviewResult } from "../core/result.js";
import { exitStatusOf } from "../pipeline/exit-status.js";
import { REMIT, type Run, runNode, type RunOptions } from "../test/support/run.js";
import type { Range } from "./clones.js";

export interface Timed {
  /** Wall time, from starting the process to its end. */
  ms: number;
}

export interface Review extends Timed {
  report: ReviewResult;
}

/** With no variables but the path and a loopback API address: some would slow Node's start. */
export async function timeNode(args: string[], options?: RunOptions): Promise<Run & Timed> {
  const started = performance.now();
  const run = await runNode(args, options);
  return { ...run, ms: performance.now() - started };
}

/** Runs the built command. One that gives no report ends the benchmark. */
export async function review(
  { repository, base, head }: Range,
  flags: string[] = [],
  nodeFlags: string[] = [],
): Promise<Review & Run> {
  const range = [`--repo=${repository}`, `--base=${base}`, `--head=${head}`];
  const args = ["review", ...range, "--format=json", ...flags];
  const run = await timeNode([...nodeFlags, REMIT, ...args]);
  const report = run.stdout === "" ? null : (JSON.parse(run.stdout) as ReviewResult);
  if (report && run.status === exitStatusOf(report, "block")) return { ...run, report };
  throw new Error(`remit ${args.join(" ")} ended with status ${run.status}: ${run.stderr}`);
}
