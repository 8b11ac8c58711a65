import { code } from "../../core/prose.js";
import { maySkip } from "../../core/shortcuts.js";
import type { ConfigNode } from "../config/node.js";
import { actionOutputTaint, passesInputsOn } from "./action-outputs.js";
import { commandsOf, expressionsOf } from "./commands.js";
import { eventTextAt, isCallable } from "./events.js";
import { type Expression, expressionsIn, resultPaths } from "./expressions.js";
import { scriptLineFinder } from "./lines.js";
import { declaredName, envValue, type Job, type Step, type Workflow } from "./model.js";
import { ScriptFlow } from "./script-flow.js";
import { distinct, passedThrough, type Taint } from "./taint.js";

export interface Place {
  job: Job;
  step?: Step;
}

/** How many variables and outputs a value is followed through. */
const MOST_HOPS = 30;
const HANDS_OVER = /GITHUB_(?:OUTPUT|ENV)|::set-output/;

const flows = new WeakMap<Workflow, Promise<Flow>>();

export function flowOf(workflow: Workflow): Promise<Flow> {
  const flow = flows.get(workflow) ?? new Flow(workflow).readScripts();
  flows.set(workflow, flow);
  return flow;
}

/** Where untrusted text goes in a workflow: through `env`, step and job outputs, and the matrix. */
export class Flow {
  /** What scripts wrote, as `env.name` or `steps.id.name`. */
  readonly #written = new Map<Job, Map<string, Taint[]>>();
  readonly #known = new Map<ConfigNode, Taint[]>();
  #hops = 0;

  constructor(readonly workflow: Workflow) {}

  async readScripts(): Promise<this> {
    for (const job of inOrderOfNeed(this.workflow.jobs)) {
      const written = new Map<string, Taint[]>();
      this.#written.set(job, written);
      for (const step of job.steps) await this.#readScript(job, step, written);
    }
    return this;
  }

  inExpression({ tree }: Expression, place: Place): Taint[] {
    return distinct(resultPaths(tree).flatMap((path) => this.#atPath(path, place)));
  }

  inText(text: string, place: Place): Taint[] {
    return distinct(
      expressionsIn(text).flatMap((expression) => this.inExpression(expression, place)),
    );
  }

  inVariable(name: string, { job, step }: Place): Taint[] {
    if (name === "GITHUB_HEAD_REF") return this.#atPath("github.head_ref", { job });
    const holder = step ?? job;
    const node = envValue(holder, name);
    const exported = this.#written.get(job)?.get(`env.${name.toLowerCase()}`) ?? [];
    return distinct([
      ...this.#inNode(node, { job, step }, `the variable ${code(name)}`),
      ...exported,
    ]);
  }

  async ofScript(job: Job, step: Step): Promise<ScriptFlow> {
    const pasted = expressionsOf(step).map((expression) =>
      this.inExpression(expression, { job, step }),
    );
    return new ScriptFlow(
      await commandsOf(this.workflow, step),
      (name) => this.inVariable(name, { job, step }),
      (index) => pasted[index] ?? [],
    );
  }

  async #readScript(job: Job, step: Step, written: Map<string, Taint[]>): Promise<void> {
    if (!step.run?.text || maySkip(!HANDS_OVER.test(step.run.text))) return;
    const { document } = this.workflow;
    const lineOf = scriptLineFinder(document, step.run);
    const mayBeChecked = step.run.text.includes("=~");
    for (const { to, name, taints, command } of (await this.ofScript(job, step)).exports()) {
      const key = (to === "env" ? `env.${name}` : `steps.${step.id ?? ""}.${name}`).toLowerCase();
      const note = `Stored in the ${to === "env" ? "variable" : "output"} ${code(name)}.`;
      const stored = passedThrough(taints, {
        path: document.path,
        line: lineOf(command.line),
        note,
      });
      const marked = mayBeChecked
        ? stored.map((taint) => ({ ...taint, isDoubtful: true }))
        : stored;
      written.set(key, distinct([...(written.get(key) ?? []), ...marked]));
    }
  }

  #atPath(path: string, place: Place): Taint[] {
    const [context, name = "", kind, output = ""] = path.split(".");
    const { job, step } = place;
    switch (context) {
      case "github": {
        const text = eventTextAt(path);
        return text ? [{ ...text, trace: [] }] : [];
      }
      case "env":
        return this.inVariable(declaredName(step ?? job, name), place);
      case "steps":
        return kind === "outputs" ? this.#inStepOutput(job, name, output) : [];
      case "needs": {
        const source = this.workflow.jobs.find(({ id }) => id.toLowerCase() === name);
        const node = named(source?.node.get("outputs"), output);
        return source
          ? this.#inNode(node, { job: source }, `the job's output ${code(output)}`)
          : [];
      }
      case "matrix": {
        const matrix = job.node.get("strategy", "matrix");
        const rows = matrix?.get("include")?.items.map((row) => named(row, name)) ?? [];
        const values = [
          matrix,
          matrix?.get("include"),
          named(matrix, name),
          ...(named(matrix, name)?.items ?? []),
          ...rows,
        ];
        return values.flatMap((node) => this.#inNode(node, { job }, "the matrix"));
      }
      default:
        return context === "inputs" ? this.#inInput(name) : [];
    }
  }

  #inStepOutput(job: Job, id: string, output: string): Taint[] {
    const step = job.steps.find((other) => other.id?.toLowerCase() === id);
    if (!step?.uses) return this.#written.get(job)?.get(`steps.${id}.${output}`) ?? [];
    const own = actionOutputTaint(step, output);
    if (own) return [own];
    const inputs = passesInputsOn(step, output) ? [...step.inputs.values()] : [];
    return inputs
      .flatMap((node) =>
        this.#inNode(node, { job, step }, `an input of ${code(step.uses?.name ?? "")}`),
      )
      .map((taint) => ({ ...taint, isDoubtful: true }));
  }

  /** Only a writer can dispatch a workflow, but a caller may pass on anything. */
  #inInput(name: string): Taint[] {
    const { root, kind } = this.workflow;
    const inputs =
      kind === "action" ? root.get("inputs") : root.get("on", "workflow_call", "inputs");
    const input = named(inputs, name);
    const fallback = input?.get("default");
    const isSwitch =
      /^(?:true|false)$/.test(String(fallback?.scalar)) ||
      /boolean|number/.test(input?.get("type")?.text ?? "");
    const [job] = this.workflow.jobs;
    if (!input || !job || isSwitch || !isCallable(this.workflow)) return [];
    return [
      ...this.#inNode(fallback, { job }, `the default of the input ${code(name)}`),
      {
        path: `inputs.${name}`,
        meaning: `the input ${code(name)}`,
        events: /^/,
        input: name,
        trace: [],
      },
    ];
  }

  /** Each value is worked out once, which also ends a value that refers to itself. */
  #inNode(node: ConfigNode | undefined, place: Place, holder: string): Taint[] {
    if (!node?.text || this.#hops > MOST_HOPS) return [];
    if (!this.#known.has(node)) {
      this.#known.set(node, []);
      this.#hops++;
      const hop = {
        path: this.workflow.document.path,
        line: node.line,
        note: `Stored in ${holder}.`,
      };
      this.#known.set(node, passedThrough(this.inText(node.text, place), hop));
      this.#hops--;
    }
    return this.#known.get(node) ?? [];
  }
}

/** Expressions ignore letter case. */
function named(mapping: ConfigNode | undefined, name: string): ConfigNode | undefined {
  return mapping?.entries.find(([key]) => key.toLowerCase() === name)?.[1];
}

function inOrderOfNeed(jobs: Job[]): Job[] {
  const depths = new Map<string, number>();
  for (let round = 0; round < MOST_HOPS; round++) {
    for (const { id, needs } of jobs)
      depths.set(
        id,
        needs.reduce((depth, need) => Math.max(depth, (depths.get(need) ?? 0) + 1), 0),
      );
  }
  return jobs.toSorted(
    (first, second) => (depths.get(first.id) ?? 0) - (depths.get(second.id) ?? 0),
  );
}
