import { expressionsIn, resultPaths } from "../../analysis/workflow/expressions.js";
import { isWorkflowFile } from "../../analysis/workflow/files.js";
import { lineFinder } from "../../analysis/workflow/lines.js";
import { stepsOf, type Workflow } from "../../analysis/workflow/model.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot } from "./compare.js";

export const secretsExposed: FileRule = {
  id: "workflow/secrets-exposed",
  title: "All secrets handed over at once",
  level: "review",
  fix: "Name the secrets that are needed, one by one.",
  cwe: ["CWE-200"],
  appliesTo: isWorkflowFile,
  checkFile: (edit) =>
    findWorsened(edit, (workflow) => [...findDumps(workflow), ...findInherited(workflow)]),
};

function findDumps(workflow: Workflow): Spot[] {
  const holders = [...workflow.jobs, ...stepsOf(workflow).map(({ step }) => step)];
  const blocks = new Set(holders.flatMap(({ env, inputs }) => [...env, inputs]));
  const scripts = stepsOf(workflow).flatMap(({ step }) => step.run ?? []);
  const values = [...blocks].flatMap((block) => [...block.values()]);
  return [...scripts, ...values].flatMap((node) => {
    const dump = expressionsIn(node.text ?? "").find(({ tree }) =>
      resultPaths(tree).includes("secrets"),
    );
    if (!dump) return [];
    return {
      line: lineFinder(workflow.document, node)(dump.start),
      level: "review",
      message: `${code(`\${{ ${dump.source} }}`)} gives this job every secret of the repository and its organisation, in one value that is easy to send away.`,
      content: "all secrets",
      about: workflow.root,
    };
  });
}

function findInherited({ jobs }: Workflow): Spot[] {
  return jobs.flatMap(({ node, uses }) => {
    const secrets = node.get("secrets");
    if (secrets?.text !== "inherit" || uses?.kind !== "repository") return [];
    return {
      line: secrets.line,
      level: "review",
      message: `${code("secrets: inherit")} gives every secret to ${code(uses.name)}, so whoever can change that workflow can read them.`,
      content: uses.name,
    };
  });
}
