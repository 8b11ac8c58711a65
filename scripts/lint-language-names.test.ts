import { expect, test } from "@jest/globals";
import { ESLint, Linter } from "eslint";
import { languageNames } from "./lint-language-names.js";

const RULE = "remit/language-names";
const ELSEWHERE = "analysis/taint/a.ts";

function problemsIn(path: string, code: string) {
  const plugins = { remit: { rules: { "language-names": languageNames } } };
  return new Linter()
    .verify(
      code,
      { files: ["**/*.ts"], plugins, rules: { [RULE]: "error" } },
      `${process.cwd()}/${path}`,
    )
    .map(({ messageId, message }) => messageId ?? message);
}

test.each([
  'program.language.id === "go"',
  '"rust" !== languageOf(file)?.id',
  'entry.ecosystem.id === "pypi"',
  'ecosystem === "npm"',
  'LANGUAGES.find(({ id }) => id === "python")',
  'switch (language.id) { case "go": }',
  '["go", "python"].includes(language.id)',
  "FIXES[language.id]",
])("forbids %s outside a language's folder", (code) => {
  expect(problemsIn(ELSEWHERE, code)).toEqual(["name"]);
  expect(problemsIn("analysis/languages/go/a.ts", code)).toEqual([]);
});

test.each([
  [ELSEWHERE, 'import { go } from "../languages/go/index.js"'],
  [ELSEWHERE, 'await import("../ecosystems/npm/manifests.js")'],
  ["rules/code/a.ts", 'export * from "../../analysis/languages/go/tests.js"'],
  ["analysis/languages/python/a.ts", 'import "../go/lower.js"'],
  ["analysis/languages/parse.ts", 'import "./go/lower.js"'],
])("forbids %s to %s", (path, code) => {
  expect(problemsIn(path, code)).toEqual(["folder"]);
});

test.each([
  [ELSEWHERE, 'command.program === "go"'],
  [ELSEWHERE, 'fence.language === "remit"'],
  [ELSEWHERE, "release.ecosystem === ecosystem.id"],
  [ELSEWHERE, "`does not parse as ${language.id}`"],
  [ELSEWHERE, 'import "../languages/index.js"'],
  ["analysis/languages/go/modules.ts", 'import "../../ecosystems/go/manifests.js"'],
  ["analysis/languages/index.ts", 'import "./go/index.js"'],
  ["analysis/languages/javascript/lower/a.ts", 'import "../files.js"'],
])("lets %s have %s", (path, code) => {
  expect(problemsIn(path, code)).toEqual([]);
});

test.each([ELSEWHERE, "rules/code/a.ts", "cli/a.ts"])("is switched on for %s", async (path) => {
  const { rules } = await new ESLint().calculateConfigForFile(path);
  expect(rules[RULE]).toEqual([2]);
});
