import { injectionsThroughCalls, untrustedArguments } from "../../analysis/workflow/calls.js";
import { isCarried } from "../../analysis/workflow/events.js";
import { openingsTo } from "../../analysis/workflow/exposure.js";
import { isWorkflowFile, isWorkflowOrAction } from "../../analysis/workflow/files.js";
import type { Place } from "../../analysis/workflow/flow.js";
import { findInjections, type Injection } from "../../analysis/workflow/injections.js";
import type { Workflow } from "../../analysis/workflow/model.js";
import { readWorkflow } from "../../analysis/workflow/read.js";
import type { Taint } from "../../analysis/workflow/taint.js";
import { groupBy, unique } from "../../core/collections.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { code, listOf } from "../../core/prose.js";
import type { FileRule, RuleContext } from "../../core/rule.js";
import { maySkip } from "../../core/shortcuts.js";
import { findWorsened, type Spot, worstOf } from "./compare.js";

interface Found extends Spot {
  injection: Injection;
}

const WAYS: Record<Injection["way"], (by: string, text: string) => string> = {
  pasted: (by, text) => `${by} pastes ${text} into a script before it starts`,
  evaluated: (by, text) => `${by} runs ${text} as code`,
  exported: (by, text) =>
    `The script writes ${text} to ${by}, where a line break sets any variable`,
  passed: (by, text) => `This passes ${text} to ${by}, which pastes it into a script`,
};
const FIXES: Partial<Record<Injection["way"], string>> = {
  evaluated:
    "Give the variable to the program as a quoted argument, and keep it out of the code that is run.",
  exported: "Give the value to the steps that need it with `env:`, not through `$GITHUB_ENV`.",
  passed: "In the called file, pass the input through `env:` and read it as a quoted variable.",
};
const JAVASCRIPT_FIX =
  "Read the value from `context.payload`, or pass it through `env:` and read `process.env`.";

export const scriptInjection: FileRule = {
  id: "workflow/script-injection",
  title: "Untrusted text in a workflow script",
  level: "review",
  fix: 'Pass the value through `env:` and read it in the script as a quoted variable, such as `"$TITLE"`, not with `${{ }}`.',
  cwe: ["CWE-78", "CWE-94"],
  advisories: ["CVE-2025-53104"],
  appliesTo: outsideFixtures(isWorkflowOrAction),
  async checkFile(edit, context) {
    const found = await findWorsened(edit, async (workflow, side) => {
      const all = await Promise.all([
        findInjections(workflow),
        injectionsThroughCalls(workflow, context, side),
      ]);
      return all
        .flat()
        .filter(({ taint }) => isCarried(workflow, taint))
        .map((injection) => judge(injection, openEventOf(workflow, injection, injection.taint)));
    });
    const fromEvents = found.filter(({ injection }) => !injection.taint.input);
    const fromInputs = await judgeInputs(
      found.filter(({ injection }) => injection.taint.input),
      edit.file.path,
      context,
    );
    const bySteps = groupBy(
      [...fromEvents, ...fromInputs],
      ({ injection }) => injection.step ?? injection.job,
    );
    return [...bySteps.values()].map((group) => flagStep(group, edit.file.path));
  },
};

function openEventOf(
  workflow: Workflow,
  { job, step }: Place,
  { events }: Taint,
): string | undefined {
  return openingsTo(workflow, job, step).find(
    ({ event, isGated }) => !isGated && events.test(event),
  )?.event;
}

function judge(injection: Injection, openEvent: string | undefined): Found {
  const { taint, way, by, line, isJavaScript } = injection;
  const consequence = openEvent
    ? `Anyone can supply that text through ${code(openEvent)}, and so run commands with this job's token and secrets.`
    : "Whoever supplies that text can run commands in this job.";
  const isLikeNx = openEvent === "pull_request_target" && taint.path.endsWith(".title");
  return {
    injection,
    line,
    level: openEvent && !taint.isDoubtful ? "block" : "review",
    message: `${WAYS[way](by, taint.meaning)}. ${consequence}`,
    // Two names for the branch are the same text.
    content: taint.path.replace("github.head_ref", "github.event.pull_request.head.ref"),
    fix: FIXES[way] ?? (isJavaScript ? JAVASCRIPT_FIX : undefined),
    cwe: isJavaScript ? ["CWE-94"] : undefined,
    advisories: [taint.advisory ?? "CVE-2025-53104", ...(isLikeNx ? ["CVE-2025-10894"] : [])],
    trace: taint.trace,
  };
}

/** An input matters where a workflow here gives it untrusted text, or where others may call it. */
async function judgeInputs(found: Found[], path: string, context: RuleContext): Promise<Found[]> {
  if (found.length === 0) return [];
  if (!path.startsWith(".github/")) return found;

  // A caller that the change edits is checked as a file of its own.
  const changed = new Set(context.change.files.map((file) => file.path));
  const { entries } = await context.listTree("head");
  const callers = entries.filter((entry) => isWorkflowFile(entry.path) && !changed.has(entry.path));
  const name = path.replace(/\/action\.ya?ml$/, "");
  const reads = callers.map(async (caller) =>
    findIfReadable(await context.read("head", caller.path), async (document) => {
      if (maySkip(!document.text.includes(name))) return [];
      const workflow = await readWorkflow(document);
      return (await untrustedArguments(workflow))
        .filter(
          ({ callees, taint }) =>
            callees.includes(path) && !taint.input && isCarried(workflow, taint),
        )
        .map((given) => ({ ...given, workflow }));
    }),
  );
  const given = (await Promise.all(reads)).flat();
  return found.flatMap(({ injection }) =>
    given
      .filter(({ input }) => input === injection.taint.input)
      .map((call) => {
        const hop = {
          path: call.workflow.document.path,
          line: call.line,
          note: "Given as an input.",
        };
        const taint = { ...call.taint, trace: [...call.taint.trace, hop] };
        return judge({ ...injection, taint }, openEventOf(call.workflow, call, taint));
      }),
  );
}

/** One step is one matter, however many values it takes in. */
function flagStep(group: [Found, ...Found[]], path: string): Flag {
  const { injection, ...worst } = worstOf(group);
  const others = unique(group.map((item) => item.injection.by)).filter((by) => by !== injection.by);
  return {
    ...worst,
    path,
    message:
      others.length > 0 ? `${worst.message} The same goes for ${listOf(others)}.` : worst.message,
    content: JSON.stringify((injection.step ?? injection.job).node),
  };
}
