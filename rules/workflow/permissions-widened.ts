import type { ConfigNode } from "../../analysis/config/node.js";
import { isWorkflowFile } from "../../analysis/workflow/files.js";
import {
  accessTo,
  type Job,
  type Permissions,
  type Workflow,
} from "../../analysis/workflow/model.js";
import { readWorkflow } from "../../analysis/workflow/read.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { code, listOf } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

const EVERYTHING = "write-all";

/** The scopes with which a job can change code, releases or other systems. */
const POWERS = new Map([
  [EVERYTHING, "write to everything that the token reaches"],
  ["contents", "push commits, tags and releases"],
  ["actions", "start and cancel workflows"],
  ["packages", "publish packages"],
  ["id-token", "sign in to clouds and registries as this repository"],
]);

interface Gain {
  job: Job;
  scope: string;
  node: ConfigNode;
  block: Permissions;
  isNewJob: boolean;
}

export const permissionsWidened: FileRule = {
  id: "workflow/permissions-widened",
  title: "Workflow permissions widened",
  level: "review",
  fix: "Grant write access only to the job that needs it, and only for the scopes that it uses.",
  cwe: ["CWE-250"],
  appliesTo: isWorkflowFile,
  async checkFile({ before, after }) {
    if (!after) return [];
    const now = await readWorkflow(after);
    const [earlier] = await findIfReadable(before, async (document) => [
      await readWorkflow(document),
    ]);
    const gains = groupBy(
      now.jobs.flatMap((job) => gainsOf(job, now, earlier)),
      ({ block }) => block,
    );
    return [
      ...[...gains.values()].map((group) => flagGains(group, after.path)),
      ...flagRemoval(now, earlier),
    ];
  },
};

function writeScopes(permissions: Permissions): string[] {
  if (permissions.others === "write") return [EVERYTHING];
  return [...permissions.scopes].filter(([, access]) => access === "write").map(([scope]) => scope);
}

/** The job under the same name, or else those that are gone, since it may be one of them renamed. */
function predecessorsOf(job: Job, now: Workflow, earlier: Workflow | undefined): Job[] {
  const same = earlier?.jobs.find(({ id }) => id === job.id);
  if (same) return [same];
  const kept = new Set(now.jobs.map(({ id }) => id));
  return earlier?.jobs.filter(({ id }) => !kept.has(id)) ?? [];
}

function gainsOf(job: Job, now: Workflow, earlier: Workflow | undefined): Gain[] {
  const block = job.permissions;
  if (!block) return [];
  const predecessors = predecessorsOf(job, now, earlier);
  const isNewJob = predecessors.length === 0;
  const held = isNewJob
    ? [earlier?.permissions ?? undefined]
    : predecessors.map(({ permissions }) => permissions);
  const wasHeld = (scope: string) =>
    held.some((permissions) => {
      // The repository's default may be write, but it never includes `id-token`.
      if (permissions === null) return scope !== EVERYTHING && scope !== "id-token";
      return permissions !== undefined && accessTo(permissions, scope) === "write";
    });
  // A new workflow has nothing to widen, and a job that is new needs something to do its work.
  const isWorthNaming = (scope: string) =>
    scope === EVERYTHING || !isNewJob || (earlier && POWERS.has(scope));
  return writeScopes(block)
    .filter((scope) => !wasHeld(scope) && isWorthNaming(scope))
    .map((scope) => ({ job, scope, block, isNewJob, node: block.node.get(scope) ?? block.node }));
}

function flagGains(gains: [Gain, ...Gain[]], path: string): Flag {
  const scopes = unique(gains.map(({ scope }) => scope));
  const jobs = unique(gains.map(({ job }) => job.id));
  const serious = gains.find(
    ({ scope, isNewJob }) => scope === EVERYTHING || (!isNewJob && POWERS.has(scope)),
  );
  const granted = scopes.map((scope) => code(scope === EVERYTHING ? scope : `${scope}: write`));
  const powers = scopes.flatMap((scope) => POWERS.get(scope) ?? []);
  const effect =
    powers.length > 0 ? ` Every step and action there can now ${powers.join(", and ")}.` : "";
  return {
    path,
    line: (serious ?? gains[0]).node.line,
    level: serious ? "review" : "warn",
    message: `Grants ${listOf(granted)} to the ${jobs.length > 1 ? "jobs" : "job"} ${listOf(jobs.map(code))}.${effect}`,
    content: JSON.stringify([scopes.sort(), jobs.sort()]),
  };
}

function flagRemoval(now: Workflow, earlier: Workflow | undefined): Flag[] {
  const lost = now.jobs.flatMap((job) => {
    const old = job.permissions ? null : earlier?.jobs.find(({ id }) => id === job.id)?.permissions;
    return old && old.others !== "write" ? [{ id: job.id, line: old.node.line }] : [];
  });
  const [first] = lost;
  if (!first || !earlier) return [];
  const jobs = lost.map(({ id }) => id);
  return [
    {
      path: earlier.document.path,
      line: first.line,
      side: "base",
      message: `Removes the ${code("permissions")} that limited ${listOf(jobs.map(code))}. The token falls back to the repository's default, which may be write access to everything.`,
      fix: "Put the `permissions` block back, and add only the scope that is missing.",
      content: JSON.stringify(jobs.sort()),
    },
  ];
}
