import { type AgentRun, findAgentRuns } from "../../analysis/workflow/agent-runs.js";
import { openDoorOf, settingsIn } from "../../analysis/workflow/agents.js";
import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import { lineFinder } from "../../analysis/workflow/lines.js";
import { envValue, type Workflow } from "../../analysis/workflow/model.js";
import { groupBy } from "../../core/collections.js";
import { outsideFixtures } from "../../core/file-roles.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot, worstOf } from "./compare.js";

const TRUST_VARIABLES = ["GEMINI_TRUST_WORKSPACE", "GEMINI_CLI_TRUST_WORKSPACE"];

export const agentUnrestricted: FileRule = {
  id: "workflow/agent-unrestricted",
  title: "Agent runs without approvals, or for anyone",
  level: "review",
  fix: "Keep approvals and the sandbox on, and list the few tools that the job needs.",
  cwe: ["CWE-250", "CWE-1427"],
  appliesTo: outsideFixtures(isWorkflowOrAction),
  async checkFile(edit) {
    const found = await findWorsened(edit, async (workflow) =>
      (await findAgentRuns(workflow)).flatMap((run) => [
        ...findLimitsOff(workflow, run),
        ...findOpenDoor(run),
      ]),
    );
    return [...groupBy(found, ({ about }) => about).values()].map(worstOf);
  },
};

function findLimitsOff(workflow: Workflow, run: AgentRun): Spot[] {
  const limit = liftedLimitOf(workflow, run);
  if (!limit) return [];
  const [openEvent] = run.openEvents;
  const who = openEvent ? ` Anyone can start it through ${code(openEvent)}.` : "";
  return [
    {
      line: limit.line,
      level: limit.isSwitchedOff || openEvent ? "block" : "review",
      message: `${limit.statement}, so any text that it reads can have it act with this job's token and secrets.${who}`,
      content: `${run.agent} without limits`,
      about: run.step.node,
      advisories: ["CVE-2025-8217"],
    },
  ];
}

function liftedLimitOf(
  { document }: Workflow,
  { step, agent, action, line, unattendedBy }: AgentRun,
) {
  if (unattendedBy) {
    return {
      line,
      isSwitchedOff: true,
      statement: `${code(unattendedBy)} takes the limits off ${code(agent)}`,
    };
  }
  const [switched] = settingsIn(step, action?.switches);
  const setting = switched ?? settingsIn(step, action?.shells)[0];
  if (!setting) return null;
  const effect = switched ? `takes the limits off ${agent}` : `lets ${agent} run any command`;
  return {
    line: lineFinder(document, setting.node)(setting.offset),
    isSwitchedOff: switched !== undefined,
    statement: `${code(setting.value)} in ${code(setting.input)} ${effect}`,
  };
}

function findOpenDoor({ step, agent, action, line, openEvents, prompted }: AgentRun): Spot[] {
  const [openEvent] = openEvents;
  if (!openEvent) return [];
  const trust = TRUST_VARIABLES.map((name) => envValue(step, name)).find((node) =>
    /^(?:true|1)$/i.test(String(node?.scalar)),
  );
  if (trust) {
    return [
      {
        line: trust.line,
        level: "review",
        message: `Gemini CLI is told to trust its workspace in a job that anyone can start through ${code(openEvent)}. Settings that it finds there can run commands.`,
        fix: "Trust the workspace only in jobs that collaborators start.",
        content: "trusted workspace",
        about: step.node,
        advisories: ["CVE-2026-12537"],
      },
    ];
  }
  // With untrusted text in the prompt, `workflow/prompt-injection` says all of this.
  if (prompted.length > 0) return [];
  const door = action ? openDoorOf(step, action) : undefined;
  const cause = door ? `With ${code(`${door.input}: ${door.value}`)}, anyone` : "Anyone";
  return [
    {
      line: door?.node.line ?? line,
      level: "review",
      message: `${cause} can start ${action ? agent : code(agent)} through ${code(openEvent)}, and it reads what they wrote while it holds this job's token and secrets.`,
      fix: "Let only collaborators start the job, as with a condition on `author_association`, or give the agent read-only tools.",
      content: `${agent} for anyone`,
      about: step.node,
      advisories: ["CVE-2026-44246"],
    },
  ];
}
