import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import { inputText, stepsOf, type Workflow } from "../../analysis/workflow/model.js";
import { outsideReferences } from "../../analysis/workflow/versions.js";
import { outsideFixtures } from "../../core/file-roles.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { findWorsened, type Spot } from "./compare.js";
import { compromiseOf } from "./known-releases.js";

const TAINTED_TRIVY = /^v?0\.69\.4$/;

export const compromisedAction: FileRule = {
  id: "workflow/compromised-action",
  title: "Action release that was compromised",
  level: "block",
  fix: "Pin the full commit hash of a release from after the incident.",
  cwe: ["CWE-506"],
  advisories: ["CVE-2025-30066", "CVE-2025-30154", "CVE-2026-33634"],
  appliesTo: outsideFixtures(isWorkflowOrAction),
  checkFile: (edit) =>
    findWorsened(edit, (workflow) => [...findActions(workflow), ...findTrivy(workflow)]),
};

function findActions(workflow: Workflow): Spot[] {
  return outsideReferences(workflow).flatMap((reference) => {
    const compromise = compromiseOf(reference);
    if (!compromise) return [];
    const { advisory, commit, clean } = compromise;
    const isCommit = commit !== undefined && reference.ref.toLowerCase().startsWith(commit);
    const history = isCommit
      ? "is the commit that an attacker planted to steal secrets"
      : "is a tag that an attacker once moved to code that stole secrets";
    return {
      line: reference.node.line,
      level: "block",
      message: `${code(reference.text)} ${history}.`,
      fix: `Pin the full commit hash of ${clean}.`,
      content: reference.text,
      advisories: [advisory],
    };
  });
}

function findTrivy(workflow: Workflow): Spot[] {
  return stepsOf(workflow).flatMap(({ step }) => {
    const name = step.uses?.name ?? "";
    const isImage = step.uses?.kind === "docker" && /(?:^|\/)aquasec(?:urity)?\/trivy$/.test(name);
    const isAction = /^aquasecurity\/(?:setup-trivy|trivy-action)$/.test(name);
    const version = isImage ? (step.uses?.ref ?? "") : inputText(step, "version");
    if (!(isImage || isAction) || !TAINTED_TRIVY.test(version)) return [];
    return {
      line: (step.inputs.get("version") ?? step.node).line,
      level: "block",
      message:
        "This installs Trivy 0.69.4, a release that an attacker published to steal credentials.",
      fix: "Use 0.69.3, or a release from after the incident.",
      content: "trivy 0.69.4",
      advisories: ["CVE-2026-33634"],
    };
  });
}
