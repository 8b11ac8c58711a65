import type { Flag } from "../../core/finding.js";
import { code, count } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { surveyOf, undeclaredFiles } from "./drift.js";

export const strayFile: ChangeRule = {
  id: "scope/stray-file",
  title: "Stray file",
  level: "warn",
  fix: "Remove the file from the pull request, and add it to `.gitignore` if a tool keeps making it.",
  async checkChange(context) {
    const open = undeclaredFiles(context);
    if (open.size === 0) return [];
    const strays = [...(await surveyOf(context)).strays].filter(([{ file }]) => open.has(file));
    const group = {
      key: "scope:stray-files",
      message: `Also adds ${count(strays.length, "file")} that the work seems to have left behind.`,
    };
    return strays.map(([{ path, after, file }, label]): Flag => ({
      path,
      line: after?.lines.length ? 1 : null,
      message: `Adds ${code(path)}, which looks like ${label}.`,
      content: after?.text ?? file.head?.blob ?? "",
      group,
    }));
  },
};
