import type { Document } from "../../core/document.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { isPolicyFile } from "../../core/policy/paths.js";
import { remarkOn } from "../../core/policy/remarks.js";
import { policySchema } from "../../core/policy/schema.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { parseSettings } from "../../core/settings-yaml.js";
import { inForce, type PolicyEdit, readPolicyEdit } from "./policy-edit.js";

const ONCE_MERGED = "Once this is merged, every review is incomplete.";

export const policyInvalid: ChangeRule = {
  id: "policy/invalid",
  title: "Remit's policy made invalid",
  level: "block",
  fix: "Correct it, and run `remit policy check` to be sure.",
  async checkChange(context) {
    const edit = await readPolicyEdit(context);
    if (!edit) return [];
    return [...(await findIntroduced(inForce(edit), mistakesIn)), ...secondFiles(edit, context)];
  },
};

function mistakesIn({ path, text }: Document): Flag[] {
  return parseSettings(text, policySchema).problems.map((problem) => {
    const { line, message } = remarkOn(problem);
    return { path, line, content: message, message: `${message} ${ONCE_MERGED}`, fix: problem.fix };
  });
}

/** A new policy file beside another, which may have landed on the base since the branch began. */
function secondFiles({ before, after }: PolicyEdit, { policy }: RuleContext): Flag[] {
  const isNew = (path: string) => !before.some((document) => document.path === path);
  const paths = after.map(({ path }) => path);
  const merged = [...paths, ...policy.sources.filter(isPolicyFile).filter(isNew)];
  return paths.filter(isNew).flatMap((path) => {
    const other = merged.find((candidate) => candidate !== path);
    if (other === undefined) return [];
    return {
      path,
      line: null,
      content: `beside ${other}`,
      message: `Adds a second policy file beside ${code(other)}, and only one can count.`,
      fix: "Keep the whole policy in one file.",
    };
  });
}
