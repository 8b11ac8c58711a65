/**
 * Decides what the solver follows from a changed file. It goes to a callee only with input in hand,
 * and to the callers of a function only if a parameter reaches a sink through changed code, or the
 * function has lost a defence.
 */
import type { RuleContext } from "../../../core/rule.js";
import { foundIn, type Listing } from "../../project/answers.js";
import type { Project } from "../../project/index.js";
import type { Program } from "../../syntax/program.js";
import type { FunctionNode, Node } from "../../syntax/tree.js";
import type { Analysis, Arrival, OpenCall } from "../../taint/flows.js";
import type { Callee, CallSite, Place } from "../../taint/model.js";
import type { Problem, Work } from "../../taint/solver.js";
import { isWorkingCode } from "../audience.js";
import { changedCodeFiles } from "../moves.js";
import { isExported } from "./declarations.js";
import {
  type SecurityFlow,
  type SecurityModel,
  securityModelOf,
  securityModelWith,
} from "./flows.js";
import { Focus, functionAtLine, linesOf } from "./focus.js";
import { findSchemas } from "./imported-schemas.js";
import { isOpen } from "./protection.js";
import { isRequest } from "./sources.js";
import { isRemote, type Sink, type Source } from "./weaknesses.js";

/** How many calls deep a parameter is followed before any caller is known to give it input. */
const CALLS_AHEAD = 2;

export interface Upwards {
  /** Whether a line was there before, so that unchanged code may call the function that it declares. */
  isKept: (line: number) => boolean;
  /** A line in each function that has lost a defence. */
  weakened: readonly number[];
}

type ProgramOf = (node: Node) => Program;

export class SecurityProblem implements Problem<Source, Sink> {
  readonly starts: Place[] = [];
  /** Why the index could not answer, if it could not. */
  limit: string | null = null;
  /** The functions from which all input is followed: edited ones, and callers of weakened ones. */
  readonly #watched = new Focus();
  /** The functions of other files that are known to lead here. */
  readonly #callers = new Focus();
  readonly #edited: Set<number>;
  readonly #weakened: Set<Node | null>;
  /** The files whose imported schemas have been looked up. */
  readonly #models = new Map<Program, SecurityModel>();
  readonly #callsWithInput = new Set<Node>();

  /** `upwards` is null where callers are not looked for. `hold` gets each file that is handed to the solver. */
  constructor(
    readonly home: Program,
    lines: readonly number[],
    private readonly upwards: Upwards | null,
    private readonly project: Project,
    private readonly context: RuleContext,
    private readonly hold: (program: Program) => void,
  ) {
    hold(home);
    this.#edited = new Set(lines);
    this.#watched.add(home, lines);
    this.#weakened = new Set(upwards?.weakened.map((line) => functionAtLine(home, line)));
  }

  startAt(program: Program, line: number): void {
    this.hold(program);
    this.starts.push({ program, node: functionAtLine(program, line) ?? program.root });
    this.#watched.add(program, [line]);
  }

  modelOf(program: Program): SecurityModel {
    return this.#models.get(program) ?? securityModelOf(program);
  }

  /** Besides hostile input, only the parameters whose callers may have to be looked for. */
  isFollowed(source: Source, { program, node }: Place): boolean {
    if (isRemote(source)) return true;
    if (!this.upwards || node.kind !== "parameter") return false;
    return program === this.home || this.#callers.has(program, node);
  }

  /** Following a function of another file also finds flows that have nothing to do with this one. */
  isAbout(flow: SecurityFlow, programOf: ProgramOf): boolean {
    return [...nodesOf(flow, flow.at), ...flow.taint.defences].some(
      (node) => programOf(node) === this.home || this.#watched.has(programOf(node), node),
    );
  }

  async workAfter({ flows, programOf }: Analysis<Source, Sink>): Promise<Work<Source>> {
    const open = flows.filter(isOpen);
    const exposed = open.filter((flow) => isRemote(flow.source) && this.isAbout(flow, programOf));
    const reached = open.filter(
      (flow) =>
        !isRemote(flow.source) &&
        isSureParameter(flow) &&
        passes(this.#watched, nodesOf(flow, flow.at), programOf),
    );
    const parameters = new Set(reached.map(({ taint }) => taint.origin.node));
    return {
      isWanted: this.#wantedCalls(exposed, programOf),
      needCallers: await this.#calledElsewhere([...parameters], programOf),
      hasNewModels: await this.#readSchemas(
        exposed.map(({ taint }) => programOf(taint.origin.node)),
      ),
    };
  }

  async calleesOf({ program, call }: CallSite): Promise<Callee[]> {
    const callees = await this.project.calleesOf(program, call, this.#isWorkingCode);
    const isNeeded = program === this.home && this.#callsWithInput.has(call);
    if (callees.kind === "unknown" && callees.failure && isNeeded) throw callees.failure;
    return this.#taken(callees);
  }

  async callersOf(callee: Callee): Promise<CallSite[]> {
    const changed = changedCodeFiles(this.context.change).map(({ path }) => path);
    const sites = this.#taken(await this.project.callersOf(callee, this.#isWorkingCode, changed));
    for (const { program, call } of sites) {
      this.#callers.add(program, [program.lineOf(call)]);
      if (this.#weakened.has(callee.definition)) this.#watched.add(program, [program.lineOf(call)]);
    }
    return sites;
  }

  readonly #isWorkingCode = (path: string) => isWorkingCode(path, this.context.roles);

  #taken<Item extends { program: Program }>(answer: Listing<Item>): Item[] {
    if (answer.kind === "unknown") this.limit ??= answer.reason;
    const found = foundIn(answer);
    for (const { program } of found) this.hold(program);
    return found;
  }

  #wantedCalls(exposed: SecurityFlow[], programOf: ProgramOf) {
    const origins = new Set(exposed.map(({ taint }) => taint.origin));
    const onTheWay = new Focus();
    for (const node of new Set(exposed.flatMap((flow) => nodesOf(flow, flow.at))))
      onTheWay.add(programOf(node), [programOf(node).lineOf(node)]);
    // What may make an exposed flow safe is read, changed or not: a helper on its way, and that helper's helpers.
    const mayDefend = ({ taint }: Arrival<Source>, call: Node) => {
      const outerCall = taint.steps.findLast(({ kind }) => kind === "call") ?? call;
      return origins.has(taint.origin) && passes(onTheWay, [call, outerCall], programOf);
    };

    return ({ program, call, arrivals }: OpenCall<Source>): boolean => {
      const hasInput = arrivals().some(
        (each) =>
          isRemote(each.source) &&
          (mayDefend(each, call) || passes(this.#watched, nodesOf(each, call), programOf)),
      );
      if (hasInput) this.#callsWithInput.add(call);
      const isNear = this.#watched.has(program, call) || this.#callers.has(program, call);
      return (
        hasInput ||
        (isNear && call.args.some((arg) => isRequest(program, arg))) ||
        arrivals().some((each) => this.#mayBeGivenInput(each, call, programOf))
      );
    };
  }

  /** A parameter that passes an edited line, and that unchanged code may give input. */
  #mayBeGivenInput(arrival: Arrival<Source>, call: Node, programOf: ProgramOf): boolean {
    const { home } = this;
    const { origin, steps } = arrival.taint;
    const isEdited = (node: Node) =>
      programOf(node) === home && linesOf(home, node).some((line) => this.#edited.has(line));
    return (
      isSureParameter(arrival) &&
      programOf(origin.node) === home &&
      this.#watched.has(home, origin.node) &&
      this.upwards?.isKept(home.lineOf(origin.node)) === true &&
      steps.filter(({ kind }) => kind === "call").length < CALLS_AHEAD &&
      [...steps, call].some(isEdited)
    );
  }

  /** The owners of these parameters, and the weakened functions, as far as they may have unseen callers. */
  async #calledElsewhere(parameters: Node[], programOf: ProgramOf): Promise<Callee[]> {
    if (!this.upwards) return [];
    const owners = new Map([...this.#weakened].map((node) => [node, this.home]));
    for (const node of parameters) owners.set(programOf(node).parentOf(node), programOf(node));
    const callees: Callee[] = [];
    for (const [definition, program] of owners) {
      if (definition?.kind === "function" && (await this.#hasUnseenCallers(program, definition)))
        callees.push({ program, definition });
    }
    return callees;
  }

  async #hasUnseenCallers(program: Program, definition: FunctionNode): Promise<boolean> {
    if (isExported(program, definition)) return true;
    if (program.nameOf(definition) === null) return false;
    // The home file is followed whole, so the callers in it are known.
    if (program !== this.home) return true;
    return (await this.project.siblingsOf(program.document.path)).length > 0;
  }

  /** Whether any of these files turns out to check its input against an imported schema. */
  async #readSchemas(programs: Program[]): Promise<boolean> {
    const fresh = [...new Set(programs)].filter((program) => !this.#models.has(program));
    const lookUps = await Promise.all(fresh.map((program) => findSchemas(program, this.project)));
    fresh.forEach((program, index) => {
      const lookUp = lookUps[index];
      const model = lookUp ? securityModelWith(program, lookUp) : securityModelOf(program);
      this.#models.set(program, model);
    });
    return lookUps.some(Boolean);
  }
}

function nodesOf({ taint }: Arrival<Source>, end: Node): Node[] {
  return [taint.origin.node, ...taint.steps, end];
}

function passes(focus: Focus, nodes: Node[], programOf: ProgramOf): boolean {
  return nodes.some((node) => focus.has(programOf(node), node));
}

function isSureParameter({ taint }: Arrival<Source>): boolean {
  return taint.origin.node.kind === "parameter" && !taint.marks.includes("low-confidence");
}
