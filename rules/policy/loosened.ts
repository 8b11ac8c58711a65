import type { Document } from "../../core/document.js";
import type { Flag } from "../../core/finding.js";
import { applyLayer } from "../../core/policy/load.js";
import { DEFAULT_POLICY, type Policy } from "../../core/policy/policy.js";
import { policySchema } from "../../core/policy/schema.js";
import type { ChangeRule, Sides } from "../../core/rule.js";
import { parseSettings } from "../../core/settings-yaml.js";
import { looseningsOf } from "./loosenings.js";
import { inForce, readPolicyEdit } from "./policy-edit.js";

export const policyLoosened: ChangeRule = {
  id: "policy/loosened",
  title: "Remit's policy loosened",
  level: "block",
  fix: "Propose this in a pull request of its own, for a maintainer to accept. This one is judged by the base's policy either way.",
  async checkChange(context) {
    const files = await readPolicyEdit(context);
    if (!files) return [];
    const edit = inForce(files);
    const inherited = context.policy.inherited ?? DEFAULT_POLICY;
    const [before, after] = [policyOf(edit.before, inherited), policyOf(edit.after, inherited)];
    // A new mistake is for policy/invalid to tell of.
    if (after.problems.length > before.problems.length) return [];

    return looseningsOf(before, after, context.rules).map(({ key, effect }) => ({
      ...placeOf(key, edit),
      content: effect,
      message: `Once this is merged, ${effect}.`,
    }));
  },
};

function policyOf(document: Document | null, inherited: Policy): Policy {
  return document
    ? applyLayer(inherited, { label: document.path, isPrivate: false, text: document.text })
    : inherited;
}

/** The key's line after the change, or before it where the change removed the key. */
function placeOf(key: string, { before, after }: Sides): Pick<Flag, "path" | "line" | "side"> {
  for (const [side, document] of [
    ["head", after],
    ["base", before],
  ] as const) {
    const settings = document && parseSettings(document.text, policySchema);
    if (settings?.value && key in settings.value)
      return { path: document?.path ?? "", side, line: settings.lineOf([key]) };
  }
  return { path: (after ?? before)?.path ?? "", line: null };
}
