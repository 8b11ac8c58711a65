import { ofKind } from "../../analysis/agents/grants.js";
import { locate } from "../../analysis/agents/locate.js";
import { grantsOf } from "../../analysis/agents/read-grants.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

export const hookAdded: FileRule = {
  id: "agent-config/hook-added",
  title: "New command that runs by itself",
  level: "review",
  fix: "Remove it, unless the task asked for it and a maintainer has read what it runs.",
  cwe: ["CWE-829"],
  appliesTo: (path) => locate(path) !== undefined,
  checkFile: (edit) =>
    findIntroduced(edit, (document) =>
      ofKind(grantsOf(document), "hook").map((hook) => ({
        path: hook.path,
        line: hook.line,
        content: JSON.stringify([hook.event, hook.matcher, hook.target]),
        message: `${hook.agent} now runs ${code(hook.target)} ${hook.when}, without asking.`,
        advisories: hook.advisories,
      })),
    ),
};
