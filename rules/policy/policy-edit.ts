import { namesOf } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { POLICY_PATHS } from "../../core/policy/policy.js";
import type { RuleContext, Sides } from "../../core/rule.js";

/** The policy file in force on each side, or null where the change touches none. */
export async function readPolicyEdit(context: RuleContext): Promise<Sides | null> {
  const names = new Set(context.change.files.flatMap(namesOf));
  if (!POLICY_PATHS.some((path) => names.has(path))) return null;

  const inForce = async (side: "base" | "head"): Promise<Document | null> => {
    const candidates = await Promise.all(POLICY_PATHS.map((path) => context.read(side, path)));
    return candidates.find((document) => document !== null) ?? null;
  };
  const [before, after] = await Promise.all([inForce("base"), inForce("head")]);
  return { before, after };
}
