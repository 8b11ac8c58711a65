import { FunctionCall } from "@actions/expressions/ast";
import { code } from "../../core/prose.js";
import { maySkip } from "../../core/shortcuts.js";
import type { ConfigNode } from "../config/node.js";
import { executionOf } from "../shell/programs/interpreters.js";
import { type Expression, expressionsIn } from "./expressions.js";
import { type Flow, flowOf, type Place } from "./flow.js";
import { lineFinder, scriptLineFinder } from "./lines.js";
import { type Job, type Step, stepsOf, type Workflow } from "./model.js";
import type { Taint } from "./taint.js";

/** Untrusted text that becomes code. */
export interface Injection extends Place {
  taint: Taint;
  way: "pasted" | "evaluated" | "exported" | "passed";
  /** The expression, command or callee that does it, in `code()`. */
  by: string;
  isJavaScript: boolean;
  line: number;
}

/** Inputs that an action runs as a program. */
const SCRIPT_INPUTS: Record<string, string[]> = {
  "actions/github-script": ["script"],
  "addnab/docker-run-action": ["run"],
  "amadevus/pwsh-script": ["script"],
  "appleboy/ssh-action": ["script"],
  "azure/cli": ["inlinescript"],
  "azure/powershell": ["inlinescript"],
  "cardinalby/js-eval-action": ["expression"],
  "cloudflare/wrangler-action": ["command", "precommands", "postcommands"],
  "devcontainers/ci": ["runcmd"],
  "jannekem/run-python-script-action": ["script"],
  "mathiasvr/command-output": ["run"],
  "mikefarah/yq": ["cmd"],
  "nick-fields/retry": ["command", "on_retry_command"],
  "nick-invision/retry": ["command", "on_retry_command"],
  "reactivecircus/android-emulator-runner": ["script"],
};

/** Without one of these a script cannot run text or set variables, so it need not be parsed. */
const MAY_RUN_TEXT =
  /\beval\b|\biex\b|invoke-expression|sh\b|\s-[ce]\b|\bpython|\bnode\b|GITHUB_ENV/i;
const HAS_LINE_BREAKS = /\.(?:body|message)$/;

export async function findInjections(workflow: Workflow): Promise<Injection[]> {
  const flow = await flowOf(workflow);
  const found = stepsOf(workflow).map(async ({ job, step }) => [
    ...scriptsOf(step).flatMap((script) => pastedInto(script, flow, job, step)),
    ...(await atRunTime(flow, job, step)),
  ]);
  return (await Promise.all(found)).flat();
}

function scriptsOf({ run, uses, inputs }: Step): ConfigNode[] {
  const names = uses && Object.hasOwn(SCRIPT_INPUTS, uses.name) ? SCRIPT_INPUTS[uses.name] : [];
  return [run, ...(names ?? []).map((name) => inputs.get(name))].filter(
    (node) => node !== undefined,
  );
}

function pastedInto(script: ConfigNode, flow: Flow, job: Job, step: Step): Injection[] {
  const text = script.text ?? "";
  const isJavaScript = step.uses?.name === "actions/github-script";
  let lineAt: ((offset: number) => number) | undefined;
  return expressionsIn(text)
    .filter((expression) => !isJavaScript || !isJsonValue(expression, text))
    .flatMap((expression) =>
      flow.inExpression(expression, { job, step }).map((taint): Injection => {
        lineAt ??= lineFinder(flow.workflow.document, script);
        const by = code(`\${{ ${expression.source} }}`);
        return {
          job,
          step,
          taint,
          way: "pasted",
          by,
          isJavaScript,
          line: lineAt(expression.start),
        };
      }),
    );
}

/** JSON where JavaScript expects a value stays data. */
function isJsonValue({ tree, start }: Expression, script: string): boolean {
  const isJson =
    tree instanceof FunctionCall && tree.functionName.lexeme.toLowerCase() === "tojson";
  const lead =
    script
      .slice(Math.max(0, start - 200), start)
      .split("\n")
      .at(-1) ?? "";
  return isJson && /^[^"'`]*[=(,:[] ?$/.test(lead);
}

async function atRunTime(flow: Flow, job: Job, step: Step): Promise<Injection[]> {
  const text = step.run?.text ?? "";
  if (!step.run || maySkip(!MAY_RUN_TEXT.test(text))) return [];
  const names = new Set(text.match(/(?<=\$\{?|\$env:)\w+/g));
  if (![...names].some((name) => flow.inVariable(name, { job, step }).length > 0)) return [];

  const script = await flow.ofScript(job, step);
  const lineOf = scriptLineFinder(flow.workflow.document, step.run);
  const common = { job, step, isJavaScript: false };
  const evaluated = script.commands.flatMap((command) => {
    const execution = executionOf(command);
    const piped = execution?.via === "input" ? command.input : null;
    const program = execution?.via === "text" ? execution.code : piped;
    const [by, line] = [code(command.program), lineOf(command.line)];
    const taints = program ? script.atRunTime(program) : [];
    return taints.map((taint): Injection => ({ ...common, taint, way: "evaluated", by, line }));
  });
  const exported = script
    .exports()
    .filter(({ to, isDelimited }) => to === "env" && !isDelimited)
    .flatMap(({ command }) =>
      command.words
        .flatMap((word) => (word.from.length === 0 ? script.atRunTime(word) : []))
        .filter(({ path }) => HAS_LINE_BREAKS.test(path))
        .map((taint): Injection => ({
          ...common,
          taint,
          way: "exported",
          by: code("$GITHUB_ENV"),
          line: lineOf(command.line),
        })),
    );
  return [...evaluated, ...exported];
}
