import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import type { ActionReference, Workflow } from "../../analysis/workflow/model.js";
import { readWorkflow } from "../../analysis/workflow/read.js";
import { isPinned, outsideReferences, versionIn } from "../../analysis/workflow/versions.js";
import { extraItems, groupBy } from "../../core/collections.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { compromiseOf } from "./known-releases.js";

const isGitHubsOwn = ({ name }: ActionReference) => /^(?:actions|github)\//.test(name);
const isBranch = (reference: ActionReference) => !isPinned(reference) && !/\d/.test(reference.ref);

export const actionUnpinned: FileRule = {
  id: "workflow/action-unpinned",
  title: "Action not pinned to a commit",
  level: "review",
  fix: "Name the full commit hash of a release that you trust, with its version in a comment.",
  cwe: ["CWE-829"],
  advisories: ["CVE-2025-30066"],
  appliesTo: outsideFixtures(isWorkflowOrAction),
  async checkFile({ before, after }) {
    if (!after) return [];
    const workflow = await readWorkflow(after);
    const now = outsideReferences(workflow);
    if (now.every(isPinned)) return [];

    const earlier = await findIfReadable(before, async (document) =>
      outsideReferences(await readWorkflow(document)),
    );
    const gone = groupBy(
      extraItems(earlier, now, ({ text }) => text),
      ({ name }) => name,
    );
    const known = new Set(earlier.map(({ name }) => name));
    const others = earlier.filter((reference) => !isGitHubsOwn(reference));
    const pinsTheRest = others.length > 0 && others.every(isPinned);
    const added = extraItems(now, earlier, ({ text }) => text).filter(
      (reference) => !isPinned(reference) && !compromiseOf(reference),
    );
    return [...groupBy(added, ({ name }) => name).values()].flatMap(([reference]) => {
      const replaced = gone.get(reference.name) ?? [];
      const isFirstUse = !known.has(reference.name);
      const flag =
        flagLoosened(reference, replaced) ??
        (isFirstUse ? flagNew(reference, workflow, pinsTheRest) : null);
      return flag
        ? [{ ...flag, path: after.path, line: reference.node.line, content: reference.text }]
        : [];
    });
  },
};

type Wording = Pick<Flag, "message" | "level" | "advisories">;

function flagLoosened(reference: ActionReference, replaced: ActionReference[]): Wording | null {
  const { name, ref } = reference;
  const now = code(ref || "latest");
  if (replaced.some(isPinned)) {
    return {
      message: `${code(name)} was pinned to a commit and now follows ${now}. Whoever can move that name decides what runs here, with this job's secrets.`,
    };
  }
  const tag = replaced.find((old) => versionIn(old.ref));
  if (!tag || !isBranch(reference)) return null;
  return {
    level: "warn",
    message: `${code(name)} followed the release ${code(tag.ref)} and now follows ${now}, so every push to it runs here.`,
  };
}

function flagNew(
  reference: ActionReference,
  { kind }: Workflow,
  pinsTheRest: boolean,
): Wording | null {
  if (isGitHubsOwn(reference)) return null;
  const start = `Adds ${code(reference.text)} by a name that its owner can move`;
  if (kind === "action") {
    const message = `${start}. Callers that pin this action to a commit still get whatever that name points to.`;
    return { level: "warn", message, advisories: ["CVE-2025-30154"] };
  }
  if (pinsTheRest)
    return {
      level: "warn",
      message: `${start}, though this file pins its other third-party actions.`,
    };
  return isBranch(reference)
    ? { level: "warn", message: `${start}, so every push to it runs here.` }
    : null;
}
