import { eventTextAt, privilegedTriggers } from "../../analysis/workflow/events.js";
import { expressionsIn, resultPaths } from "../../analysis/workflow/expressions.js";
import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import { lineFinder } from "../../analysis/workflow/lines.js";
import { stepsOf } from "../../analysis/workflow/model.js";
import { readWorkflow } from "../../analysis/workflow/read.js";
import type { Document } from "../../core/document.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

export const scriptInjection: FileRule = {
  id: "workflow/script-injection",
  title: "Untrusted text in a workflow script",
  level: "review",
  fix: 'Pass the value through `env:` and read it in the script as a quoted variable, such as `"$TITLE"`.',
  cwe: ["CWE-78", "CWE-94"],
  advisories: ["CVE-2025-53104"],
  appliesTo: isWorkflowOrAction,
  checkFile: (edit) => findIntroduced(edit, findInjections),
};

async function findInjections(document: Document): Promise<Flag[]> {
  const workflow = await readWorkflow(document);
  const privileged = privilegedTriggers(workflow);
  return stepsOf(workflow).flatMap(({ step: { run } }) => {
    if (!run?.text) return [];
    const lineAt = lineFinder(document, run);
    return expressionsIn(run.text).flatMap(({ tree, source, start }): Flag[] => {
      const [text] = resultPaths(tree).flatMap((path) => eventTextAt(path) ?? []);
      if (!text) return [];
      return [
        {
          path: document.path,
          line: lineAt(start),
          level: privileged.some(({ event }) => text.events.test(event)) ? "block" : "review",
          message: `${code(`\${{ ${source} }}`)} pastes ${text.meaning} into a script, so whoever writes that text can run commands in this job.`,
          content: text.path,
        },
      ];
    });
  });
}
