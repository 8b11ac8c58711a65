import { checkRuleFile, type Definition } from "../analysis/patterns/rule-file.js";
import { Document } from "../core/document.js";
import { UnreadableError } from "../core/errors.js";
import { type Remark, remarkOn } from "../core/policy/remarks.js";
import { code } from "../core/prose.js";
import { checkExamples } from "../rules/custom/examples.js";
import { RULES } from "../rules/index.js";
import type { NamedText } from "./overrides.js";

export interface RuleFileRequest extends NamedText {
  /** Annotated code to try its rules on. Null to check only that the file is valid. */
  examples: NamedText[] | null;
}

export interface RulesCheck {
  ids: string[];
  remarks: (Remark & { file: string })[];
  /** How many annotations were checked, and how many are marked as still to do. */
  checked: number;
  todo: number;
}

/** Validates custom rule files, and holds their rules to their examples. */
export async function checkRuleFiles(files: readonly RuleFileRequest[]): Promise<RulesCheck> {
  const check: RulesCheck = { ids: [], remarks: [], checked: 0, todo: 0 };
  for (const { name, text, examples } of files) {
    const taken = [...RULES.map(({ id }) => id), ...check.ids];
    const { definitions, problems } = await checkRuleFile(new Document(name, text).text, taken);
    check.ids.push(...definitions.map(({ id }) => id));
    check.remarks.push(...problems.map((problem) => ({ ...remarkOn(problem), file: name })));
    if (examples && problems.length === 0) await tryExamples(name, definitions, examples, check);
  }
  return check;
}

async function tryExamples(
  ruleFile: string,
  definitions: Definition[],
  examples: NamedText[],
  check: RulesCheck,
): Promise<void> {
  const tried = new Set<string>();
  for (const { name: file, text } of examples) {
    try {
      const { failures, checked, todo } = await checkExamples(
        definitions,
        new Document(file, text),
      );
      const fix = "Correct the rule, or the comment above the line.";
      for (const failure of failures)
        check.remarks.push({ ...failure, file, severity: "error", fix });
      for (const id of checked) tried.add(id);
      check.checked += checked.length;
      check.todo += todo;
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      const fix = "Correct the examples.";
      check.remarks.push({ file, line: 1, severity: "error", message: error.message, fix });
    }
  }
  for (const { id, line, written } of definitions.filter(({ id }) => !tried.has(id))) {
    check.remarks.push({
      file: ruleFile,
      line,
      severity: "warning",
      message: `${code(id)} has no examples.`,
      fix: `Put code under a ${code(`ruleid: ${written.id}`)} comment, in a file named like this one.`,
    });
  }
}
