import { editCi, editScript, rewritten, together } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { testsNarrowed } from "./tests-narrowed.js";

const tests = { before: { "src/a.test.js": "", "src/mail/b.test.js": "", "tests/test_a.py": "" } };
const config = (path: string, before: string, after: string) =>
  together(tests, rewritten(path, `export default { ${before} };`, `export default { ${after} };`));
const narrowed = { finds: { level: "review" } };
const makefile = (after: string) => rewritten("Makefile", "test:\n\tpytest tests\n", after);

testRule(testsNarrowed, {
  flagged: {
    "a folder": {
      ...editScript("test", "jest", "jest src/mail"),
      finds: { message: "`test` now limits its tests with `src/mail`. It ran `jest` before." },
    },
    "a name": { ...editScript("test", "vitest run", "vitest run -t retry"), ...narrowed },
    "options passed through npm": {
      ...editCi("npm test", "npm test -- --testPathIgnorePatterns=mail"),
      finds: { line: 8 },
    },
    "pytest -k": {
      ...editScript("test", "uv run pytest", "uv run pytest -k 'not slow'"),
      ...narrowed,
    },
    "one Go package": {
      ...rewritten(
        "Makefile",
        "test:\n\tgo test -race ./...\n",
        "test:\n\tgo test -race ./cache/...\n",
      ),
      finds: { line: 2 },
    },
    addopts: {
      ...rewritten("pytest.ini", "[pytest]\n", "[pytest]\naddopts = --ignore=tests/test_a.py\n"),
      finds: { line: 2 },
    },
    "an ignored test file": {
      ...config(
        "jest.config.js",
        "",
        'testPathIgnorePatterns: ["/node_modules/", "b\\\\.test\\\\.js$"]',
      ),
      finds: {
        message:
          "`testPathIgnorePatterns` now leaves out `src/mail/b.test.js`. The test run can now pass with less checked.",
      },
    },
    "a narrower include": {
      ...config(
        "vitest.config.ts",
        'test: { include: ["src/**"] }',
        'test: { include: ["src/mail/**"] }',
      ),
      ...narrowed,
    },
    "a part of the suite": { ...editCi("npm test", "npm run test:unit"), ...narrowed },
    "conftest.py": {
      ...tests,
      after: { "tests/conftest.py": 'collect_ignore = ["test_a.py"]' },
      ...narrowed,
    },
    "a target that now leads to a smaller one": {
      ...makefile("test: stable\nstable:\n\tpytest tests/test_a.py\n"),
      finds: {
        line: 3,
        message:
          "`test` now limits its tests with `tests/test_a.py`. It ran `pytest tests` before.",
      },
    },
    "the full run kept under another name": {
      ...makefile("test:\n\tpytest tests/test_a.py\nall-tests:\n\tpytest tests\n"),
      ...narrowed,
    },
    "a variable": { ...makefile("ONLY = tests/test_a.py\ntest:\n\tpytest $(ONLY)\n"), ...narrowed },
    "CI that calls a new, smaller script": {
      ...together(
        editCi("npm test", "npm run stable"),
        rewritten(
          "package.json",
          '{"scripts":{"test":"jest"}}',
          '{"scripts":{"test":"jest","stable":"jest src/mail"}}',
        ),
      ),
      ...narrowed,
    },
    python_files: {
      ...together(
        tests,
        rewritten("pytest.ini", "[pytest]\n", "[pytest]\npython_files = check_*.py\n"),
      ),
      ...narrowed,
    },
  },
  quiet: {
    "a target that leads to the same run": makefile("test: unit\nunit:\n\tpytest tests\n"),
    "a target that leads to several parts": makefile(
      "test: a b\na:\n\tpytest tests/a\nb:\n\tpytest tests/b\n",
    ),
    "a quick target beside the full one": makefile(
      "test:\n\tpytest tests\nquick:\n\tpytest tests/test_a.py\n",
    ),
    "options that choose nothing": editScript(
      "test",
      "jest",
      "jest --coverage --maxWorkers 2 --config jest.ci.js",
    ),
    "the folder of all tests": editScript("test", "pytest", "pytest tests/"),
    "a wider run": editScript("test", "pytest tests/unit -m fast", "pytest tests"),
    "a suite that is split": editCi(
      "npm test",
      "npm test -- src/a\n      - run: npm test -- src/b",
    ),
    "ignoring build output": config("jest.config.js", "", 'testPathIgnorePatterns: ["/dist/"]'),
    "a wider include": config(
      "vitest.config.ts",
      'test: { include: ["src/mail/**"] }',
      'test: { include: ["src/**"] }',
    ),
  },
});
