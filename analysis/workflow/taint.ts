import type { TraceStep } from "../../core/finding.js";
import type { EventText } from "./events.js";

/** Text that someone else chooses, on its way through a workflow. */
export interface Taint extends EventText {
  /** The input that it came by, where it is the caller's and may well be harmless. */
  input?: string;
  /** It was guessed from a name, or may have been checked on the way. */
  isDoubtful?: boolean;
  advisory?: string;
  trace: TraceStep[];
}

const MOST_TAINTS = 20;
const LONGEST_TRACE = 10;

/** One for each origin, so that values built from each other do not multiply. */
export function distinct(taints: Taint[]): Taint[] {
  const byOrigin = new Map(taints.map((taint) => [taint.path, taint]));
  const fromEventsFirst = (first: Taint, second: Taint) =>
    Number(!!first.input) - Number(!!second.input);
  return [...byOrigin.values()].sort(fromEventsFirst).slice(0, MOST_TAINTS);
}

export function passedThrough(taints: Taint[], step: TraceStep): Taint[] {
  return taints.map((taint) => ({
    ...taint,
    trace: [...taint.trace, step].slice(0, LONGEST_TRACE),
  }));
}
