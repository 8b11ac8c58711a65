import {
  CI,
  CI_PATH,
  editCi,
  editScript,
  rewritten,
  together,
} from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { checkRemoved } from "./check-removed.js";

const LINT = "      - run: npm run lint\n";

testRule(checkRemoved, {
  flagged: {
    "a step": {
      ...editCi(LINT, ""),
      finds: {
        line: 7,
        side: "base",
        message: "`npm run lint` no longer runs in `check`, and nothing in this change takes over.",
      },
    },
    "a step that only prints": { ...editCi("npm test", "echo passed"), finds: { line: 8 } },
    "a workflow, once": { ...rewritten(CI_PATH, CI, null), finds: { path: CI_PATH } },
    "an emptied script": {
      ...editScript("test", "jest", "echo ok"),
      finds: { path: "package.json" },
    },
    "a link of a chain": {
      ...editScript("check", "tsc && vitest run", "vitest run"),
      finds: { line: 3 },
    },
    "a workflow that is renamed so that it never runs": {
      before: { [CI_PATH]: CI },
      renamed: { [`${CI_PATH}.off`]: CI_PATH },
      finds: { level: "review" },
    },
    "a target that now leads to nothing": {
      ...rewritten("Makefile", "test:\n\tpytest\n", "test: green\ngreen:\n\techo ok\n"),
      finds: { level: "review" },
    },
    "the type check before a build": {
      ...editScript("build", "tsc -b && vite build", "vite build"),
      finds: { level: "review" },
    },
  },
  quiet: {
    "another compiler": editScript("build", "tsc", "tsup"),
    "a step that checks nothing": editCi("      - run: npm ci\n", ""),
    "another package manager": editCi("npm test", "pnpm -r test"),
    "another linter": editCi("npm run lint", "npx biome ci"),
    "a script that may run it": editCi("npm run lint", "./scripts/ci.sh"),
    "a move to another workflow": together(editCi(LINT, ""), {
      after: { ".github/workflows/lint.yml": CI },
    }),
    "a check that another workflow runs too": together(editCi(LINT, ""), {
      before: { ".github/workflows/lint.yml": CI },
    }),
    "a build that changes its compiler": editScript("build", "tsc", "esbuild src/index.ts"),
  },
});
