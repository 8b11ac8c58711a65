import type { Flag } from "../../core/finding.js";
import { code, count } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { surveyOf, undeclaredFiles } from "./drift.js";
import { wholeEditOf } from "./whole-edit.js";

export const formattingChurn: ChangeRule = {
  id: "scope/formatting-churn",
  title: "Formatting or line-ending churn",
  level: "warn",
  fix: "Restore the file's formatting and line endings, and keep only the lines that the task needs.",
  async checkChange(context) {
    const open = undeclaredFiles(context);
    if (open.size === 0) return [];
    const drifted = new Set(
      context.scope.files.flatMap(({ file, drift }) => (drift ? [file] : [])),
    );
    const churned = [...(await surveyOf(context)).churn].filter(
      ([{ file }]) => open.has(file) && !drifted.has(file),
    );
    const group = {
      key: "scope:formatting",
      message: `Also reformats ${count(churned.length, "file")}, which the task does not ask for.`,
    };
    return Promise.all(
      churned.map(async ([{ file, path }, { isAll, what }]): Promise<Flag> => ({
        ...(await wholeEditOf(file, context)),
        message: isAll
          ? `Changes nothing in ${code(path)} but ${what}.`
          : `Changes ${what} in ${code(path)}, which buries the real edit.`,
        group,
      })),
    );
  },
};
