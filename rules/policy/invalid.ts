import { findIntroduced } from "../../core/introduced.js";
import { remarkOn } from "../../core/policy/remarks.js";
import { policySchema } from "../../core/policy/schema.js";
import type { ChangeRule } from "../../core/rule.js";
import { parseSettings } from "../../core/settings-yaml.js";
import { readPolicyEdit } from "./policy-edit.js";

export const policyInvalid: ChangeRule = {
  id: "policy/invalid",
  title: "Remit's policy made invalid",
  level: "block",
  fix: "Correct it, and run `remit policy check` to be sure.",
  async checkChange(context) {
    const edit = await readPolicyEdit(context);
    if (!edit) return [];
    return findIntroduced(edit, ({ path, text }) =>
      parseSettings(text, policySchema).problems.map((problem) => {
        const { line, message } = remarkOn(problem);
        return {
          path,
          line,
          content: message,
          message: `${message} Once this is merged, every review is incomplete.`,
          fix: problem.fix,
        };
      }),
    );
  },
};
