import { resolve } from "node:path";
import { RemitError } from "../core/errors.js";
import { RULES_FOLDER } from "../core/policy/paths.js";
import { count } from "../core/prose.js";
import { checkRuleFiles } from "../pipeline/check-rules.js";
import { EXIT } from "../pipeline/exit-status.js";
import { toJson } from "../report/json.js";
import { remarkAsText, tallyOf } from "./print-remarks.js";
import { findSettings, readExamplesOf, readRuleFilesAt } from "./rule-files.js";

export interface RulesTestFlags {
  strict?: boolean;
  format: "text" | "json";
}

export async function runRulesTest(paths: string[], flags: RulesTestFlags): Promise<number> {
  const places = paths.length > 0 ? paths : findSettings(resolve(".")).ruleFiles;
  const files = (await Promise.all(places.map(readRuleFilesAt))).flat();
  if (files.length === 0) {
    throw new RemitError(
      `There are no rule files in ${places.join(", ") || RULES_FOLDER}.`,
      "Name a .yml file or its folder. docs/writing-rules.md shows how to write one.",
    );
  }

  const check = await checkRuleFiles(
    await Promise.all(
      files.map(async (file) => ({ ...file, examples: await readExamplesOf(file.name) })),
    ),
  );
  const { remarks, ids, checked, todo } = check;
  const summary = `${tallyOf(remarks)} in ${count(ids.length, "rule")}, with ${count(checked, "example")} checked${todo > 0 ? ` and ${todo} to do` : ""}.`;
  process.stdout.write(
    flags.format === "json"
      ? toJson(check)
      : `${[...remarks.map(remarkAsText), summary].join("\n")}\n`,
  );
  const hasFailed = remarks.some(({ severity }) => severity === "error" || flags.strict);
  return hasFailed ? EXIT.failed : EXIT.passed;
}
