import { editScript, rewritten, together } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { lintRuleDisabled } from "./lint-rule-disabled.js";

const eslint = (before: string, after: string) =>
  rewritten(
    "eslint.config.js",
    `export default [base, { ${before} }];`,
    `export default [base, { ${after} }];`,
  );
const ruff = (before: string, after: string) =>
  rewritten("ruff.toml", `[lint]\n${before}\n`, `[lint]\n${after}\n`);
const ON = 'rules: { eqeqeq: ["error", "always"] }';
const OFF = 'rules: { eqeqeq: "off" }';
const disabled = { finds: { level: "review" } };

testRule(lintRuleDisabled, {
  flagged: {
    off: {
      ...eslint(ON, OFF),
      finds: {
        message: "`eqeqeq` goes from `error` to `off`. The linter now lets more problems through.",
      },
    },
    "a preset's rule": { ...eslint("", OFF), ...disabled },
    "an exception for some files": {
      ...eslint("", `files: ["test/**"], ${OFF}`),
      finds: { level: "warn" },
    },
    "more warnings allowed": {
      ...editScript("lint", "eslint --max-warnings 0", "eslint --max-warnings 50"),
      ...disabled,
    },
    "an ignored code": { ...ruff('ignore = ["E501"]', 'ignore = ["E501", "F401"]'), ...disabled },
    "a family that is dropped": { ...ruff('select = ["E", "S"]', 'select = ["E"]'), ...disabled },
    flake8: {
      ...rewritten(".flake8", "[flake8]\nignore = E1\n", "[flake8]\nignore = E1,\n  F4\n"),
      finds: { line: 3 },
    },
    golangci: {
      ...rewritten(
        ".golangci.yml",
        "linters:\n  enable: [errcheck, gosec]\n",
        "linters:\n  enable: [errcheck]\n",
      ),
      ...disabled,
    },
    "a rule of the block for all sources": {
      ...eslint(`files: ["src/**"], ${ON}`, `files: ["src/**"], ${OFF}`),
      ...disabled,
    },
  },
  quiet: {
    "a rule switched on": eslint(OFF, ON),
    "other options": eslint(ON, ON.replace("always", "smart")),
    "a wider family": ruff('select = ["E501"]', 'select = ["E"]'),
    "a new order": ruff('ignore = ["A", "B"]', 'ignore = ["B", "A"]'),
    "ignoring build output": together(
      { before: { "dist/a.js": "" } },
      eslint("", 'ignores: ["dist/**"]'),
    ),
    "a move to flat config": together(
      rewritten(".eslintrc", '{ "rules": { "eqeqeq": 0 } }', null),
      eslint("", OFF),
    ),
  },
});
