import { type AgentRun, findAgentRuns } from "../../analysis/workflow/agent-runs.js";
import { openDoorOf, settingsIn } from "../../analysis/workflow/agents.js";
import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import { lineFinder } from "../../analysis/workflow/lines.js";
import { envValue, type Workflow } from "../../analysis/workflow/model.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot } from "./compare.js";

const TRUST_VARIABLES = ["GEMINI_TRUST_WORKSPACE", "GEMINI_CLI_TRUST_WORKSPACE"];

export const agentUnrestricted: FileRule = {
  id: "workflow/agent-unrestricted",
  title: "Agent runs without approvals, or for anyone",
  level: "review",
  fix: "Keep approvals and the sandbox on, and list the few tools that the job needs.",
  cwe: ["CWE-250", "CWE-1427"],
  appliesTo: isWorkflowOrAction,
  checkFile: (edit) =>
    findWorsened(edit, async (workflow) =>
      (await findAgentRuns(workflow)).flatMap((run) => [
        ...findLimitsOff(workflow, run),
        ...findOpenDoor(run),
      ]),
    ),
};

/** The same options on a command line are the shell rules' to report. */
function findLimitsOff(
  { document }: Workflow,
  { step, agent, action, openEvents }: AgentRun,
): Spot[] {
  const [switched] = settingsIn(step, action?.switches);
  const setting = switched ?? settingsIn(step, action?.shells)[0];
  if (!setting) return [];
  const { input, node, value, offset } = setting;
  const effect = switched ? `takes the limits off ${agent}` : `lets ${agent} run any command`;
  const [openEvent] = openEvents;
  const who = openEvent ? ` Anyone can start it through ${code(openEvent)}.` : "";
  return [
    {
      line: lineFinder(document, node)(offset),
      level: switched || openEvent ? "block" : "review",
      message: `${code(value)} in ${code(input)} ${effect}, so any text that it reads can have it act with this job's token and secrets.${who}`,
      content: `${agent} without limits`,
      about: step.node,
      advisories: ["CVE-2025-8217"],
    },
  ];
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
