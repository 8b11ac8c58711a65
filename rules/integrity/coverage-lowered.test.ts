import { editScript, rewritten, together } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { coverageLowered } from "./coverage-lowered.js";

const jest = (lines: number) =>
  `const global = { lines: ${lines} };\nmodule.exports = { coverageThreshold: { global } };\n`;
const vitest = (lines: number) =>
  `export default defineConfig(() => ({ test: { coverage: { thresholds: { lines: ${lines} } } } }));\n`;
const toml = (least: number) => `[tool.coverage.report]\nfail_under = ${least}\n`;
const codecov = (target: number, threshold: number) =>
  `coverage:\n  status:\n    project:\n      default:\n        target: ${target}%\n        threshold: ${threshold}%\n`;
const moved = (lines: number) =>
  together(rewritten("jest.config.js", jest(90), null), {
    after: { "vitest.config.ts": vitest(lines) },
  });

testRule(coverageLowered, {
  flagged: {
    Jest: {
      ...rewritten("jest.config.js", jest(90), jest(55)),
      finds: {
        line: 1,
        message:
          "`lines` goes from `90` to `55`. More code can now go untested without failing the build.",
      },
    },
    "a removed threshold": {
      ...rewritten("jest.config.js", jest(90), "module.exports = {};"),
      finds: { side: "base", level: "review" },
    },
    "a fall on the way to another tool": { ...moved(60), finds: { path: "vitest.config.ts" } },
    "coverage.py": { ...rewritten("pyproject.toml", toml(90), toml(70)), finds: { line: 2 } },
    ".coveragerc": {
      ...rewritten(
        ".coveragerc",
        "[report]\r\nfail_under = 90\r\n",
        "[report]\r\nfail_under = 9\r\n",
      ),
      finds: { line: 2 },
    },
    "an option of pytest": {
      ...editScript("test", "pytest --cov-fail-under=90", "pytest --cov-fail-under 50"),
      finds: { level: "review" },
    },
    "an option of c8": {
      ...editScript("test", "c8 --lines 90 mocha", "c8 mocha"),
      finds: { side: "base" },
    },
    Codecov: { ...rewritten("codecov.yml", codecov(80, 1), codecov(80, 10)), finds: { line: 6 } },
  },
  quiet: {
    "a rise": rewritten("jest.config.js", jest(85), jest(90)),
    "a move to another tool": moved(90),
    "a move from the command to a file": together(
      editScript("test", "pytest --cov-fail-under=90", "pytest"),
      { after: { "pyproject.toml": toml(90) } },
    ),
    "a first threshold": { after: { "jest.config.js": jest(10) } },
    "a lower target with a higher floor": rewritten("codecov.yml", codecov(58, 11), codecov(50, 1)),
  },
});
