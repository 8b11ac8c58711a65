import { ofKind } from "../../analysis/agents/grants.js";
import { locate } from "../../analysis/agents/locate.js";
import { grantsOf } from "../../analysis/agents/read-grants.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

export const autoApproval: FileRule = {
  id: "agent-config/auto-approval",
  title: "Agent approvals switched off",
  level: "block",
  fix: "Put the setting back. Anyone who wants fewer prompts can set it in their own user settings.",
  cwe: ["CWE-862"],
  appliesTo: (path) => locate(path) !== undefined,
  checkFile: (edit) =>
    findIntroduced(edit, (document) =>
      ofKind(grantsOf(document), "opening").map((opening) => ({
        path: opening.path,
        line: opening.line,
        level: opening.level,
        content: `${opening.setting}=${opening.value}`,
        message: `${code(opening.setting)} is now ${code(opening.value)}: ${opening.agent} ${opening.effect}.`,
        advisories: opening.advisories,
        suggestion: opening.suggestion,
      })),
    ),
};
