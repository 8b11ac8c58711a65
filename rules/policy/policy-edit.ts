import { namesOf, type Side } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { isPolicyFile, POLICY_PATHS, policyFilesAmong } from "../../core/policy/paths.js";
import type { RuleContext, Sides } from "../../core/rule.js";

/** The policy files on each side. The first is in force, and any other is a mistake. */
export interface PolicyEdit {
  before: Document[];
  after: Document[];
}

export function inForce({ before, after }: PolicyEdit): Sides {
  return { before: before[0] ?? null, after: after[0] ?? null };
}

/** Null where the change touches no policy file. */
export async function readPolicyEdit(context: RuleContext): Promise<PolicyEdit | null> {
  const changed = context.change.files.flatMap(namesOf).filter(isPolicyFile);
  if (changed.length === 0) return null;

  const { entries } = await context.listTree("head");
  const paths = policyFilesAmong([...POLICY_PATHS, ...changed, ...entries.map(({ path }) => path)]);
  const filesOn = async (side: Side) => {
    const candidates = await Promise.all(paths.map((path) => context.read(side, path)));
    return candidates.filter((document) => document !== null);
  };
  const [before, after] = await Promise.all([filesOn("base"), filesOn("head")]);
  return { before, after };
}
