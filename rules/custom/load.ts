import { parseRuleFile } from "../../analysis/patterns/rule-file.js";
import type { PolicyFile } from "../../core/policy/load.js";
import type { Unread } from "../../core/result.js";
import type { Rule, RuleFacts } from "../../core/rule.js";
import { customRule, describeInvalid } from "./rule.js";

/** An id belongs to the first rule that has it, so the organisation's files come first. */
export async function loadCustomRules(
  files: readonly PolicyFile[],
  builtIn: readonly RuleFacts[],
): Promise<{ rules: Rule[]; problems: Unread[] }> {
  const rules: Rule[] = [];
  const problems: Unread[] = [];
  for (const file of files) {
    const path = file.label;
    if ("failure" in file) {
      problems.push({ path, reason: `The rule file was not read. ${file.failure}` });
      continue;
    }
    const takenIds = [...builtIn, ...rules].map(({ id }) => id);
    const parsed = await parseRuleFile(file.text, takenIds);
    for (const definition of parsed.definitions) rules.push(customRule(definition, file));
    for (const problem of parsed.problems)
      problems.push({ path, reason: describeInvalid(problem, file) });
  }
  return { rules, problems };
}
