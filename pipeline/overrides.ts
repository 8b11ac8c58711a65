import { RemitError } from "../core/errors.js";
import { globProblem } from "../core/written-glob.js";
import type { PolicyFile } from "../core/policy/load.js";
import type { OnProgress } from "../core/progress.js";
import type { ScopeDeclaration } from "../core/scope/declarations.js";
import type { Stated, TaskStatement } from "../core/task/task.js";
import type { LookupSettings } from "./lookups/settings.js";
import type { ModelSettings } from "./second-opinion/settings.js";

export interface NamedText {
  name: string;
  text: string;
}

/** What the person who runs a review says, which counts as a maintainer's word. */
export interface Overrides {
  task?: NamedText;
  scope?: string[];
  /** Takes the place of the repository's policy. */
  policy?: NamedText;
  /** For a second opinion on unclear scope findings. */
  model?: ModelSettings;
  /** Without these, nothing is looked up, whatever the policy says. */
  lookups?: LookupSettings;
  onProgress?: OnProgress;
}

export function statedBy(
  overrides: Overrides,
): Required<Pick<Stated, "statements" | "declarations">> {
  return { statements: statementsOf(overrides), declarations: declarationsOf(overrides) };
}

function statementsOf({ task }: Overrides): TaskStatement[] {
  if (!task) return [];
  return [
    {
      kind: "file",
      label: task.name,
      title: null,
      text: task.text,
      author: null,
      byMaintainer: true,
    },
  ];
}

function declarationsOf({ scope = [] }: Overrides): ScopeDeclaration[] {
  for (const glob of scope) {
    const problem = globProblem(glob);
    if (problem)
      throw new RemitError(`The scope "${glob}" ${problem}.`, "Give a glob such as 'src/mail/**'.");
  }
  if (scope.length === 0) return [];
  return [{ authority: "maintainer", origin: "--scope", paths: scope, forbid: [], may: [] }];
}

export function policyFileOf({ policy }: Overrides): PolicyFile | undefined {
  return policy && { label: policy.name, isPrivate: false, text: policy.text };
}
