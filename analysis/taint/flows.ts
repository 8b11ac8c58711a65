/**
 * Taint analysis of one file: which sources reach which sinks, and through which sanitisers and guards.
 *
 *     function list(dir) { exec(`ls ${dir}`) }
 *     list(req.query.dir)
 *
 * The first pass follows each function once, with its parameters as unknowns. It notes that `dir`
 * reaches the sink `exec`, and that the source `req.query.dir` is passed as `dir`. The second pass
 * joins such notes, from each sink back to the sources.
 */
import { refuseIfTooDeep } from "../depth.js";
import type { Program } from "../syntax/program.js";
import type { Node } from "../syntax/tree.js";
import type { TaintModel } from "./model.js";
import { Run } from "./run.js";
import { execute } from "./statements.js";
import { CLEAN, continued, type Origin, type Taint, taintOf, union, type Value } from "./value.js";

/** One way from a source to a sink. It is listed even if sanitised: ask `isCleared(flow.taint, …)`. */
export interface Flow<Source, Sink> {
  source: Source;
  sink: Sink;
  /** The node for which the model named the sink. The source's node is `taint.origin.node`. */
  at: Node;
  taint: Taint;
}

/** Throws `UnreadableError` if the file takes more steps than its size allows. */
export function findFlows<Source, Sink>(
  program: Program,
  model: TaintModel<Source, Sink>,
): Flow<Source, Sink>[] {
  const run = new Run(program, model);
  return refuseIfTooDeep(program.document, () => {
    execute(run, program.root);
    const traceBack = tracer(run);
    return run.taintedSinks.flatMap(({ sink, at, value }) =>
      traceBack(value).flatMap((taint) => {
        const source = run.sources.get(taint.origin);
        return source === undefined ? [] : { source, sink, at, taint };
      }),
    );
  });
}

function tracer(run: Run): (value: Value) => Value {
  const arrivals = new Map<Origin, Value>();

  function arrivingAt(origin: Origin): Value {
    if (run.sources.has(origin)) return [taintOf(origin)];
    const known = arrivals.get(origin);
    if (known) return known;
    // A function that calls itself sees what has arrived so far.
    arrivals.set(origin, CLEAN);
    for (const inflow of run.inflows.get(origin) ?? []) {
      const arrived = union([traceBack(inflow), arrivals.get(origin) ?? CLEAN]);
      run.spend(arrived.length);
      arrivals.set(origin, arrived);
    }
    return arrivals.get(origin) ?? CLEAN;
  }

  function traceBack(value: Value): Value {
    const traced = value.map((taint) => continued(arrivingAt(taint.origin), taint));
    run.spend(traced.reduce((sum, each) => sum + each.length, 1));
    return union(traced);
  }

  return traceBack;
}
