import type { Side } from "../../core/change.js";
import { isRuleFile } from "../../core/policy/paths.js";
import type { ChangeRule } from "../../core/rule.js";

export const customRuleLoosened: ChangeRule = {
  id: "policy/custom-rule-loosened",
  title: "A custom rule loosened",
  level: "block",
  fix: "Propose this in a pull request of its own, for a maintainer to accept. This one is judged by the base's rules either way.",
  async checkChange(context) {
    const readChanged = async (side: Side) => {
      const paths = context.change.files.flatMap((file) => file[side]?.path ?? []);
      const found = await Promise.all(
        paths.filter(isRuleFile).map((path) => context.read(side, path)),
      );
      return found.filter((document) => document !== null);
    };
    const [before, after] = await Promise.all([readChanged("base"), readChanged("head")]);
    if (before.length + after.length === 0) return [];
    const { flagRuleEdits } = await import("../custom/edits.js");
    return flagRuleEdits(before, after, context);
  },
};
