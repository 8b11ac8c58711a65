import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import { inputText, type Step, stepsOf, type Workflow } from "../../analysis/workflow/model.js";
import { isBelow, versionIn, versionOf } from "../../analysis/workflow/versions.js";
import { outsideFixtures } from "../../core/file-roles.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot } from "./compare.js";

interface Flaw {
  action: string;
  /** The input that holds the version, where it is not the action's own. */
  input?: string;
  fixedIn: string;
  advisory: string;
  /** Completes "Before that version it …". */
  effect: string;
}

const GEMINI = {
  action: "google-github-actions/run-gemini-cli",
  advisory: "CVE-2026-12537",
  effect: "trusts the checkout's `.gemini/.env`, which can run commands before the sandbox starts",
};

const FLAWS: Flaw[] = [
  {
    action: "anthropics/claude-code-action",
    fixedIn: "1.0.74",
    advisory: "CVE-2026-47751",
    effect: "starts the servers in a pull request's own `.mcp.json` beside the workflow's secrets",
  },
  { ...GEMINI, fixedIn: "0.1.22" },
  { ...GEMINI, input: "gemini_cli_version", fixedIn: "0.39.1" },
  {
    action: "tj-actions/branch-names",
    fixedIn: "9.0.0",
    advisory: "CVE-2025-54416",
    effect: "lets a crafted branch name run commands",
  },
];

export const flawedAction: FileRule = {
  id: "workflow/flawed-action",
  title: "Action release with a published flaw",
  level: "review",
  fix: "Use a release that has the fix.",
  cwe: ["CWE-1395"],
  advisories: [...new Set(FLAWS.map(({ advisory }) => advisory))],
  appliesTo: outsideFixtures(isWorkflowOrAction),
  checkFile: (edit) =>
    findWorsened(edit, (workflow) =>
      stepsOf(workflow).flatMap(({ step }) => findFlaws(workflow, step)),
    ),
};

function findFlaws(workflow: Workflow, step: Step): Spot[] {
  const { uses } = step;
  return FLAWS.flatMap(({ action, input, fixedIn, advisory, effect }) => {
    if (uses?.name !== action) return [];
    const version = input ? versionIn(inputText(step, input)) : versionOf(workflow, uses);
    if (!isBelow(version, fixedIn)) return [];
    return {
      line: (step.inputs.get(input ?? "") ?? uses.node).line,
      level: "review",
      message: `${code(input ?? action)} is at ${version?.join(".") ?? ""}. Before ${fixedIn} it ${effect}.`,
      fix: `Use ${fixedIn} or later.`,
      // A step from one affected release to another brings no new flaw.
      content: input ?? action,
      advisories: [advisory],
    };
  });
}
