// The flows that start in, pass through or end in one file, on one side of a change.
import type { Side } from "../../../core/change.js";
import type { Document } from "../../../core/document.js";
import type { RuleContext } from "../../../core/rule.js";
import { holdingPrograms, parseProgram } from "../../languages/parse.js";
import { oncePerChange } from "../../once-per-change.js";
import { projectOf } from "../../project/index.js";
import type { Program } from "../../syntax/program.js";
import { solve, SOLVER_LIMITS } from "../../taint/solver.js";
import { type SecurityFlows, securityFlowsOf } from "./flows.js";
import { SecurityProblem, type Upwards } from "./problem.js";
import { screened } from "./screening/index.js";
import { isRemote } from "./weaknesses.js";

const budgetOf = oncePerChange(() => ({ steps: SOLVER_LIMITS.stepsInChange }));

export interface Start {
  document: Document;
  side: Side;
  /** The lines that the change added, removed or bears on. */
  lines: readonly number[];
  /** Lines of other files to start from as well. */
  elsewhere?: readonly { path: string; line: number }[];
  /** Null where callers are not looked for. */
  upwards: Upwards | null;
}

export interface ProjectFlows {
  /** Of hostile input, across files. */
  remote: SecurityFlows;
  /** Of all other sources, within the file. */
  others: SecurityFlows;
  /** Why some flow may have been missed. */
  limit: string | null;
}

/** The solver knows a function by its node, so each file that it follows must be parsed only once. */
export function projectFlowsOf(start: Start, context: RuleContext): Promise<ProjectFlows | null> {
  return holdingPrograms((hold) => follow(start, context, hold));
}

async function follow(
  start: Start,
  context: RuleContext,
  hold: (program: Program) => void,
): Promise<ProjectFlows | null> {
  const home = await parseProgram(start.document);
  if (!home) return null;
  const reader = withSameDocuments(context, start);
  const project = await projectOf(reader, start.side);
  const problem = new SecurityProblem(home, start.lines, start.upwards, project, context, hold);
  for (const { path, line } of start.elsewhere ?? []) {
    const document = await reader.read(start.side, path);
    const program = document && (await parseProgram(document));
    if (program) problem.startAt(program, line);
  }
  const alone = securityFlowsOf(home);
  const solution = await solve(problem, alone, budgetOf(context));
  const remote = solution.flows.filter(
    (flow) => isRemote(flow.source) && problem.isAbout(flow, solution.programOf),
  );
  const others = alone.flows.filter(({ source }) => !isRemote(source));
  return {
    remote: {
      ...solution,
      flows: await screened(remote, solution.programOf, project),
      modelOf: (program) => problem.modelOf(program),
    },
    others: { ...alone, flows: await screened(others, () => home, project) },
    limit: solution.limit ?? problem.limit,
  };
}

/** A document that has left the shelf would come back as another, with a program of its own. */
function withSameDocuments(context: RuleContext, { document }: Start): RuleContext {
  const documents = new Map([[document.path, Promise.resolve<Document | null>(document)]]);
  const read = (side: Side, path: string) => {
    const known = documents.get(path) ?? context.read(side, path);
    documents.set(path, known);
    return known;
  };
  return { ...context, read };
}
