import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { surveyOf, undeclaredFiles } from "./drift.js";
import { wholeEditOf } from "./whole-edit.js";

export const lockfileChurn: ChangeRule = {
  id: "scope/lockfile-churn",
  title: "Lockfile changed without its manifest",
  level: "warn",
  fix: "Restore the lockfile from the base branch. Update dependencies in a pull request of their own.",
  async checkChange(context) {
    const open = undeclaredFiles(context);
    if (open.size === 0) return [];
    const churned = [...(await surveyOf(context)).lockfileChurn].filter((file) => open.has(file));
    return Promise.all(
      churned.map(async (file): Promise<Flag> => ({
        ...(await wholeEditOf(file, context)),
        message: `${file.base ? "Changes" : "Adds"} ${code(file.path)}, though no manifest changed and the task is not about dependencies. It decides which versions are installed.`,
      })),
    );
  },
};
