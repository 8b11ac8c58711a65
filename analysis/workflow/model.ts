import type { Document } from "../../core/document.js";
import type { ConfigNode } from "../config/node.js";

/** A workflow, or an action read as a workflow with one job and no triggers. */
export interface Workflow {
  kind: "workflow" | "action";
  document: Document;
  root: ConfigNode;
  triggers: Trigger[];
  /** Null where the repository's default applies. */
  permissions: Permissions | null;
  jobs: Job[];
}

export interface Trigger {
  event: string;
  /** Holds the event's filters, such as `branches` and `types`. */
  node: ConfigNode;
}

export type Access = "none" | "read" | "write";

export interface Permissions {
  node: ConfigNode;
  /** What scopes that are not named get. */
  others: Access;
  scopes: Map<string, Access>;
}

/** Values by name. GitHub ignores the letter case of input names, so those are in lower case. */
export type Values = ReadonlyMap<string, ConfigNode>;

export interface Job {
  id: string;
  node: ConfigNode;
  condition: ConfigNode | undefined;
  needs: string[];
  /** Its own, or else the workflow's. */
  permissions: Permissions | null;
  /** The `env` blocks in force, innermost first. */
  env: Values[];
  /** The reusable workflow that it calls, with `inputs`. */
  uses: ActionReference | null;
  inputs: Values;
  steps: Step[];
}

export interface Step {
  node: ConfigNode;
  id: string | null;
  name: string | null;
  condition: ConfigNode | undefined;
  run: ConfigNode | undefined;
  /** The program that runs `run`, such as `bash`, `pwsh` or `python`. */
  shell: string;
  uses: ActionReference | null;
  inputs: Values;
  /** The `env` blocks in force, innermost first. */
  env: Values[];
}

export interface ActionReference {
  node: ConfigNode;
  text: string;
  kind: "repository" | "local" | "docker";
  /** `owner/repository/folder` in lower case, a path, or an image. */
  name: string;
  /** The tag, branch, commit or digest. Empty where there is none. */
  ref: string;
}

export function accessTo(permissions: Permissions, scope: string): Access {
  return permissions.scopes.get(scope) ?? permissions.others;
}

export function stepsOf(workflow: Workflow): { job: Job; step: Step }[] {
  return workflow.jobs.flatMap((job) => job.steps.map((step) => ({ job, step })));
}

export function envValue({ env }: Job | Step, name: string): ConfigNode | undefined {
  return env.find((block) => block.has(name))?.get(name);
}

/** A variable's name as it is declared. Expressions ignore letter case. */
export function declaredName({ env }: Job | Step, name: string): string {
  const names = env.flatMap((block) => [...block.keys()]);
  return names.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
}

/** An input as the action receives it: always text, and empty where it is not given. */
export function inputText({ inputs }: Job | Step, name: string): string {
  return String(inputs.get(name)?.scalar ?? "").trim();
}
