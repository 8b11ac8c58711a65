/**
 * Follows data across files, from one file outwards.
 *
 *     // route.ts                  // service.ts (changed)         // shell.ts
 *     list(req.query.dir)          list = (dir) => run("ls " + dir)    run = (line) => exec(line)
 *
 * A round analyses what is known so far, and leaves two lists of work: the calls that are given
 * input, whose callees are then linked (`run`), and the functions whose parameters reach a sink,
 * whose callers are then added (`route.ts`). It ends when both are empty, or at a limit.
 */
import { UnreadableError } from "../../core/errors.js";
import type { Program } from "../syntax/program.js";
import type { Call, FunctionNode, Node } from "../syntax/tree.js";
import { analyse, type Analysis, type OpenCall } from "./flows.js";
import type { Callee, CallSite, Links, Place, Plan, TaintModel } from "./model.js";

/** For one changed file, on one side of the change. */
export const SOLVER_LIMITS = {
  rounds: 12,
  /** The other files whose functions are followed. */
  files: 60,
  /** The calls whose callees are looked up. */
  calls: 2000,
  /** The functions whose callers are searched for. */
  searches: 40,
  /** The work of all its rounds, and of all the rounds for all the files of one change. */
  steps: 500_000,
  stepsInChange: 2_000_000,
} as const;

const TOO_MANY_STEPS = "It takes too many steps.";

/** What to follow, and how to find it. One file must always be given as the same `Program`. */
export interface Problem<Source, Sink> {
  home: Program;
  /** Code in other files to start from as well. */
  starts: readonly Place[];
  modelOf(program: Program): TaintModel<Source, Sink>;
  isFollowed(source: Source, place: Place): boolean;
  /** Takes in a round, and says what to look up for the next. */
  workAfter(analysis: Analysis<Source, Sink>): Promise<Work<Source>>;
  calleesOf(site: CallSite): Promise<readonly Callee[]>;
  callersOf(callee: Callee): Promise<readonly CallSite[]>;
}

export interface Work<Source> {
  isWanted: (call: OpenCall<Source>) => boolean;
  needCallers: readonly Callee[];
  /** A model has learnt something, so another round is needed in any case. */
  hasNewModels: boolean;
}

export interface Solution<Source, Sink> extends Analysis<Source, Sink> {
  links: Links;
  /** The limit that was reached, as a sentence. Null at a fixed point. */
  limit: string | null;
}

/**
 * `alone` is the analysis of the home file by itself, which the caller has in any case. The steps
 * that are spent are taken from `budget`.
 */
export async function solve<Source, Sink>(
  problem: Problem<Source, Sink>,
  alone: Analysis<Source, Sink>,
  budget: { steps: number },
): Promise<Solution<Source, Sink>> {
  const worklist = new Worklist(problem);
  let solution: Solution<Source, Sink> = { ...alone, links: new Map(), limit: null };
  const endedBy = (limit: string | null) => ({ ...solution, limit });
  let left = Math.min(SOLVER_LIMITS.steps, budget.steps);
  const pay = (steps: number) => {
    left -= steps;
    budget.steps -= steps;
  };
  for (let round = 0; ; round++) {
    const work = await problem.workAfter(solution);
    const wanted = withinSteps(() => worklist.unasked(solution.openCalls).filter(work.isWanted));
    if (round > 0) pay(solution.stepsSoFar());
    if (!wanted) return endedBy(TOO_MANY_STEPS);
    if (!(await worklist.take(wanted, work))) return endedBy(worklist.limit);
    if (round === SOLVER_LIMITS.rounds) return endedBy(`It takes more than ${round} rounds.`);

    const plan = { ...worklist.plan(), mostSteps: left };
    const analysis = withinSteps(() => analyse(plan));
    if (!analysis) {
      pay(left);
      return endedBy(TOO_MANY_STEPS);
    }
    solution = { ...analysis, links: plan.links, limit: null };
  }
}

/** Null if it takes more steps than are left. */
function withinSteps<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof UnreadableError) return null;
    throw error;
  }
}

class Worklist<Source, Sink> {
  readonly links = new Map<Call, readonly Callee[]>();
  readonly entries = new Map<Node, Place>();
  limit: string | null = null;
  readonly #programs = new Set<Program>();
  readonly #askedCalls = new Set<Call>();
  readonly #askedFunctions = new Set<FunctionNode>();
  #sizeLastRound = 0;

  constructor(private readonly problem: Problem<Source, Sink>) {
    for (const start of problem.starts) this.#enterAt(start);
  }

  plan(): Plan<Source, Sink> {
    const { problem } = this;
    return {
      home: problem.home,
      entries: [...this.entries.values()],
      links: new Map(this.links),
      modelOf: (program) => problem.modelOf(program),
      isFollowed: (source, place) => problem.isFollowed(source, place),
    };
  }

  unasked(calls: readonly OpenCall<Source>[]): OpenCall<Source>[] {
    return calls.filter(({ call }) => !this.#askedCalls.has(call));
  }

  /** Does the work, and says whether there is anything new to analyse. */
  async take(calls: readonly CallSite[], work: Work<Source>): Promise<boolean> {
    const sites = calls.filter(({ call }) => this.#admit(this.#askedCalls, call, "calls"));
    const functions = work.needCallers.filter(
      ({ definition }) =>
        !this.#askedFunctions.has(definition) &&
        this.#admit(this.#askedFunctions, definition, "searches"),
    );
    // Together, so that reads and searches share batches. The answers are taken in order.
    const [callees, callers] = await Promise.all([
      Promise.all(sites.map((site) => this.problem.calleesOf(site))),
      Promise.all(functions.map((each) => this.problem.callersOf(each))),
    ]);
    sites.forEach(({ call }, index) => {
      for (const callee of callees[index] ?? []) this.#link(call, callee);
    });
    functions.forEach((callee, index) => {
      for (const { program, call } of callers[index] ?? []) {
        if (this.#enterAt({ program, node: call })) this.#link(call, callee);
      }
    });

    const size = this.entries.size + [...this.links.values()].flat().length;
    const hasGrown = size > this.#sizeLastRound;
    this.#sizeLastRound = size;
    return hasGrown || work.hasNewModels;
  }

  #link(call: Call, callee: Callee): void {
    const known = this.links.get(call) ?? [];
    if (known.some(({ definition }) => definition === callee.definition)) return;
    if (this.#admitFile(callee.program)) this.links.set(call, [...known, callee]);
  }

  /** A closure sees the variables around it, so the outermost function is followed. */
  #enterAt({ program, node }: Place): boolean {
    if (program === this.problem.home) return true;
    if (!this.#admitFile(program)) return false;
    let entry = node;
    for (let outer: Node | null = node; outer; outer = program.enclosing(outer, "function"))
      entry = outer;
    this.entries.set(entry, { program, node: entry });
    return true;
  }

  #admitFile(program: Program): boolean {
    return program === this.problem.home || this.#admit(this.#programs, program, "files");
  }

  #admit<Item>(admitted: Set<Item>, item: Item, what: "calls" | "files" | "searches"): boolean {
    if (admitted.size < SOLVER_LIMITS[what]) admitted.add(item);
    if (!admitted.has(item)) this.limit = `It takes more than ${SOLVER_LIMITS[what]} ${what}.`;
    return admitted.has(item);
  }
}
