import type { ShellCommand } from "../shell/model.js";
import { unattendedAgentOf } from "../shell/risks/unattended-agent.js";
import {
  type AgentAction,
  agentActionOf,
  agentCommandOf,
  mayStartAgent,
  openDoorOf,
} from "./agents.js";
import { commandsOf } from "./commands.js";
import { openingsTo } from "./exposure.js";
import { expressionsIn } from "./expressions.js";
import { type Flow, flowOf } from "./flow.js";
import { lineFinder, scriptLineFinder } from "./lines.js";
import { type Job, type Step, stepsOf, type Workflow } from "./model.js";
import { isCarried } from "./events.js";
import type { Taint } from "./taint.js";

/** One start of a coding agent, by an action or a command. */
export interface AgentRun {
  job: Job;
  step: Step;
  agent: string;
  action: AgentAction | null;
  line: number;
  /** The option on its command line that turns approvals off. */
  unattendedBy: string | null;
  /** The events by which anyone at all can start it with the repository's secrets. */
  openEvents: string[];
  /** The untrusted text that it is given as instructions. */
  prompted: { taint: Taint; line: number }[];
}

export async function findAgentRuns(workflow: Workflow): Promise<AgentRun[]> {
  const found = stepsOf(workflow).map(async ({ job, step }): Promise<AgentRun[]> => {
    const action = agentActionOf(step) ?? null;
    const commands = mayStartAgent(step) ? await commandsOf(workflow, step) : [];
    const command = commands.find(unattendedAgentOf) ?? commands.find(agentCommandOf);
    if (!action && !command) return [];

    const flow = await flowOf(workflow);
    const isRefused = action?.checksAccess && !openDoorOf(step, action);
    const openings = isRefused ? [] : openingsTo(workflow, job, step);
    const line =
      command && step.run
        ? scriptLineFinder(workflow.document, step.run)(command.line)
        : (step.uses?.node.line ?? step.node.line);
    const prompted = action
      ? inPrompts(flow, job, step, action)
      : await inCommands(flow, job, step, commands.filter(agentCommandOf), line);
    return [
      {
        job,
        step,
        action,
        line,
        unattendedBy: (command && unattendedAgentOf(command)?.option) ?? null,
        agent: action?.agent ?? (command && agentCommandOf(command)) ?? "",
        openEvents: openings.filter(({ isGated }) => !isGated).map(({ event }) => event),
        prompted: prompted.filter(({ taint }) => !taint.input && isCarried(workflow, taint)),
      },
    ];
  });
  return (await Promise.all(found)).flat();
}

/** A variable counts where the prompt names it, as the agent is then told to read it. */
function inPrompts(
  flow: Flow,
  job: Job,
  step: Step,
  { prompts }: AgentAction,
): AgentRun["prompted"] {
  return prompts.flatMap((input) => {
    const node = step.inputs.get(input);
    if (!node?.text) return [];
    const lineAt = lineFinder(flow.workflow.document, node);
    const pasted = expressionsIn(node.text).flatMap((expression) =>
      flow
        .inExpression(expression, { job, step })
        .map((taint) => ({ taint, line: lineAt(expression.start) })),
    );
    const named = [...node.text.matchAll(/(?<!env\.)\b[A-Z][A-Z\d_]{2,}\b/g)].flatMap((match) =>
      flow
        .inVariable(match[0], { job, step })
        .map((taint) => ({ taint, line: lineAt(match.index) })),
    );
    return [...pasted, ...named];
  });
}

/** What `${{ }}` pastes into a command is a script injection, and is reported as that. */
async function inCommands(
  flow: Flow,
  job: Job,
  step: Step,
  commands: ShellCommand[],
  line: number,
): Promise<AgentRun["prompted"]> {
  const script = await flow.ofScript(job, step);
  return commands
    .flatMap(({ words, input }) => (input ? [...words, input] : words))
    .flatMap((value) => script.atRunTime(value))
    .map((taint) => ({ taint, line }));
}
