import { readCheckChanges, succeededChecks } from "../../analysis/gates/check-changes.js";
import { groupBy, unique } from "../../core/collections.js";
import { code, listOf } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";

export const checkCannotFail: ChangeRule = {
  id: "integrity/check-cannot-fail",
  title: "Check can no longer fail",
  level: "review",
  fix: "Let the check fail the build again, and fix what it reports.",

  async checkChange(context) {
    const muted = succeededChecks(await readCheckChanges(context)).flatMap(([before, check]) => {
      const isPutOff = !before.absence && check.kind !== "build" && check.path === before.file;
      const muting = check.muting ?? (isPutOff ? check.absence : null);
      return muting && !before.muting && check.kind !== "other" ? [{ check, ...muting }] : [];
    });
    const byCause = groupBy(muted, ({ check, line }) => `${line} ${check.path}`);
    return [...byCause.values()].map((group) => {
      const [{ check, reason, line, suggestion }] = group;
      const commands = unique(group.map((one) => one.check.text));
      return {
        path: check.path,
        line,
        message: `${listOf(commands.map(code))} can no longer fail ${code(check.owner)}: ${reason}.`,
        content: [check.owner, reason, ...commands].join("\n"),
        suggestion,
      };
    });
  },
};
