import { UnreadableError } from "../../core/errors.js";
import type { Program } from "../syntax/program.js";
import type { Variable } from "../syntax/scopes.js";
import type { FunctionNode, Node } from "../syntax/tree.js";
import type { TaintModel } from "./model.js";
import { type Guard, guarded, State } from "./state.js";
import { CLEAN, type Origin, readField, taintOf, union, type Value } from "./value.js";

/** Ordinary code takes under ten steps for each node. */
const STEPS_PER_NODE = 60;
const FREE_STEPS = 1_000_000;

/** What a caller needs to know of a function, in terms of its parameters. */
export interface Summary {
  returns: Value;
  /** The guards that hold whenever it returns. */
  ensures: readonly Guard[];
  /** All its guards, for callers that use its result as a condition. */
  tests: readonly Guard[];
}

/** One function, or the top of the file, while it is being followed. */
export class Frame {
  readonly returned: Value[] = [];
  readonly exits: (readonly Guard[])[] = [];
  readonly tests: Guard[] = [];
  /** The states at each `break` and `continue` that no loop or switch has taken yet. */
  jumps: { keyword: string; state: State }[] = [];

  constructor(public state: State) {}
}

export interface TaintedSink<Sink> {
  sink: Sink;
  at: Node;
  value: Value;
}

/** All that is learned about one file under one model. */
export class Run<Source = unknown, Sink = unknown> {
  frame = new Frame(new State());
  readonly frames = new Map<Node, Frame>();
  /** Null while the function is still being followed. */
  readonly summaries = new Map<FunctionNode, Summary | null>();
  readonly values = new Map<Node, Value>();
  readonly sources = new Map<Origin, Source>();
  /** What is passed to each parameter and stored in each field. */
  readonly inflows = new Map<Origin, Value[]>();
  readonly taintedSinks: TaintedSink<Sink>[] = [];
  readonly #origins = new Map<object | string, Origin>();
  #stepsLeft: number;

  constructor(
    readonly program: Program,
    readonly model: TaintModel<Source, Sink>,
  ) {
    this.frames.set(program.root, this.frame);
    this.#stepsLeft = FREE_STEPS + STEPS_PER_NODE * program.nodes.length;
  }

  get state(): State {
    return this.frame.state;
  }

  set state(state: State) {
    this.frame.state = state;
  }

  spend(steps: number): void {
    this.#stepsLeft -= steps;
    if (this.#stepsLeft >= 0) return;
    throw new UnreadableError(
      this.program.document.path,
      "Following its data takes more steps than one file is allowed.",
    );
  }

  fork(guards: readonly Guard[] = []): State {
    this.spend(this.state.size >> 1);
    return this.state.fork(guards);
  }

  originOf(key: object | string, node: Node): Origin {
    const origin = this.#origins.get(key) ?? { id: this.#origins.size, node };
    this.#origins.set(key, origin);
    return origin;
  }

  /** Two mentions of `req.query` in one function are one source, so a test of one covers the other. */
  sourceValueAt(node: Node): Value {
    const source = this.model.sourceAt(node);
    if (source === null) return CLEAN;
    let root = node;
    while (root.kind === "member" || root.kind === "index" || root.kind === "call") {
      root = root.kind === "call" ? root.callee : root.object;
    }
    const variable = this.program.variableOf(root);
    const isLocal = variable && variable.owner !== this.program.root;
    const home = isLocal ? variable.owner : this.program.enclosing(root, "function");
    const origin = this.originOf(`${home?.start ?? -1} ${this.program.textOf(node)}`, node);
    this.sources.set(origin, source);
    return [taintOf(origin)];
  }

  flowInto(origin: Origin, value: Value): void {
    if (value.length === 0) return;
    const known = this.inflows.get(origin);
    if (known) known.push(value);
    else this.inflows.set(origin, [value]);
  }

  /** The value that a node had when it was last met, with the guards that hold now. */
  valueAt(node: Node): Value {
    return this.underGuards(this.values.get(node) ?? CLEAN);
  }

  underGuards(value: Value): Value {
    this.spend((value.length * this.state.guards.length) >> 2);
    return guarded(value, this.state.guards);
  }

  read(variable: Variable): Value {
    return this.frames.get(variable.owner)?.state.values.get(variable) ?? CLEAN;
  }

  /** A closure may run at any time or never, so it can only add to an outer variable. */
  write(variable: Variable, value: Value, { isAddition = false } = {}): void {
    const frame = this.frames.get(variable.owner);
    const next = isAddition || frame !== this.frame ? union([this.read(variable), value]) : value;
    if (next.length > 0) frame?.state.values.set(variable, next);
    else frame?.state.values.delete(variable);
  }

  noteSinks(at: Node): void {
    for (const { sink, value: node, field } of this.model.sinksAt(at)) {
      const whole = this.valueAt(node);
      const value = field === undefined ? whole : this.underGuards(readField(whole, field));
      if (value.length > 0) this.taintedSinks.push({ sink, at, value });
    }
  }
}
