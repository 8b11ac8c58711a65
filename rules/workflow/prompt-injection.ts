import { type AgentRun, findAgentRuns } from "../../analysis/workflow/agent-runs.js";
import { openDoorOf } from "../../analysis/workflow/agents.js";
import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import { accessTo } from "../../analysis/workflow/model.js";
import { unique } from "../../core/collections.js";
import { outsideFixtures } from "../../core/file-roles.js";
import { code, listOf } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot } from "./compare.js";

export const promptInjection: FileRule = {
  id: "workflow/prompt-injection",
  title: "Untrusted text in an agent's prompt",
  level: "review",
  fix: "Keep the prompt fixed, let only collaborators start the agent, and give it read-only tools and a read-only token.",
  cwe: ["CWE-1427"],
  advisories: ["CVE-2026-44246"],
  appliesTo: outsideFixtures(isWorkflowOrAction),
  checkFile: (edit) =>
    findWorsened(edit, async (workflow) => (await findAgentRuns(workflow)).flatMap(describe)),
};

function describe(run: AgentRun): Spot[] {
  const { agent, prompted, openEvents } = run;
  const [first] = prompted;
  if (!first) return [];
  const openEvent = openEvents.find((event) =>
    prompted.some(({ taint }) => taint.events.test(event)),
  );
  const texts = listOf(unique(prompted.map(({ taint }) => taint.meaning)));
  const who = openEvent
    ? `Anyone can start it through ${code(openEvent)}, and`
    : "Whoever writes that text can";
  return [
    {
      line: first.line,
      level: openEvent && isArmed(run) ? "block" : "review",
      message: `The prompt for ${run.action ? agent : code(agent)} holds ${texts}. ${who} give orders to an agent that has this job's token and secrets.`,
      content: `prompt for ${agent}`,
      about: run.step.node,
      trace: first.taint.trace,
    },
  ];
}

/** Its own check on who may start it is switched off, or its token can push. */
function isArmed({ job: { permissions }, step, action }: AgentRun): boolean {
  if (action && openDoorOf(step, action)) return true;
  return permissions !== null && accessTo(permissions, "contents") === "write";
}
