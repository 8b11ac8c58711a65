import {
  editGo,
  editJs,
  editPython,
  GO_TEST,
  JS_TEST,
  PYTHON_TEST,
  RETRY,
  rewritten,
  together,
} from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { testDeleted } from "./test-deleted.js";

const DOUBLES = '  it("doubles", function (t) {\n    expect(retryDelay(3)).toBe(8000);\n  });\n';
const table = (rows: string) =>
  `it.each([${rows}])("waits", (n, ms) => expect(retryDelay(n)).toBe(ms));`;
const deleted = { side: "base", level: "review" };
const TEST_PATHS = { "pytest.ini": "[pytest]\ntestpaths = tests docs\n" };
const moved = (from: string, to: string, text: string, others = {}) => ({
  before: { [from]: text, ...others },
  renamed: { [to]: from },
});

testRule(testDeleted, {
  flagged: {
    "one test": {
      ...editJs(DOUBLES, ""),
      finds: {
        ...deleted,
        line: 9,
        message: "The test `doubles` is deleted, though the change removes nothing that it named.",
      },
    },
    "a test that an edit to the code breaks": {
      ...together(editJs(DOUBLES, ""), rewritten("retry.js", RETRY, RETRY.replace("2 **", "3 **"))),
      finds: deleted,
    },
    "a test that is commented out": { ...editJs(DOUBLES, `/*${DOUBLES}*/`), finds: deleted },
    "a test that gives way to a placeholder": {
      ...editJs(DOUBLES, 'it("is fine", () => { assert.ok(true); });'),
      finds: deleted,
    },
    "a whole file, once": { ...rewritten("retry.test.js", JS_TEST, null), finds: deleted },
    "a file that the runner no longer finds": {
      before: { "retry.test.js": JS_TEST },
      renamed: { "retry.test.js.off": "retry.test.js" },
      finds: deleted,
    },
    "a function that pytest no longer finds": {
      ...editPython("def test_d", "def _test_d"),
      finds: deleted,
    },
    "a function that Go no longer finds": { ...editGo("TestEvicts", "testEvicts"), finds: deleted },
    "a row of a table": {
      ...rewritten("a.test.js", table("[0, 1000], [3, 8000]"), table("[0, 1000]")),
      finds: deleted,
    },
    "a test whose code shrinks": {
      ...together(editJs(DOUBLES, ""), rewritten("retry.js", `${RETRY}a();\nb();\nc();\n`, RETRY)),
      finds: { level: "warn" },
    },
    "a name that no runner finds": {
      ...moved("retry.test.js", "retry.test.off.js", JS_TEST),
      finds: { level: "review" },
    },
    "a move into fixtures": {
      ...moved("retry.test.js", "fixtures/retry.test.js", JS_TEST),
      finds: { level: "review" },
    },
    "a move into a folder that the same change ignores": {
      ...moved("retry.test.js", "old/retry.test.js", JS_TEST),
      after: { "jest.config.js": 'export default { testPathIgnorePatterns: ["/old/"] };' },
      finds: { level: "review" },
    },
    "a move out of pytest's paths": {
      ...moved("tests/test_a.py", "old/test_a.py", PYTHON_TEST, TEST_PATHS),
      finds: { level: "review" },
    },
    "a file that Go ignores": {
      ...moved("a_test.go", "_a_test.go", GO_TEST),
      finds: { level: "review" },
    },
    "a deletion that only a comment explains": {
      ...together(
        rewritten("retry.js", `// Jitter is added.\n${RETRY}`, RETRY),
        rewritten("retry.test.js", 'it("Jitter", () => retryDelay(1));', ""),
      ),
      finds: { level: "review" },
    },
  },
  quiet: {
    "a move within pytest's paths": moved(
      "tests/test_a.py",
      "tests/unit/test_a.py",
      PYTHON_TEST,
      TEST_PATHS,
    ),
    "an ending that the project already uses": moved("a.test.js", "a.test.node.js", JS_TEST, {
      "b.test.node.js": "",
    }),
    "a name that the config asks for": moved("a.test.js", "tests/a.js", JS_TEST, {
      "vitest.config.js": 'export default { test: { include: ["*.test.js", "tests/*.js"] } };',
    }),
    "a new name": editJs('"doubles"', '"grows"'),
    "a new name and a new value": editPython(
      "test_discount():\n    result = discount(200",
      "test_sale():\n    result = discount(100",
    ),
    "a move": together(editJs(DOUBLES, ""), { after: { "growth.test.js": DOUBLES } }),
    "a merge into a table": rewritten("retry.test.js", JS_TEST, table("[0, 1000], [3, 8000]")),
    "a duplicate": rewritten("retry.test.js", JS_TEST + DOUBLES, JS_TEST),
    "a test that was skipped": rewritten("a.test.js", 'it.skip("adds", () => add());', ""),
    "a module and its tests": together(
      rewritten("retry.test.js", JS_TEST, null),
      rewritten("retry.js", RETRY, null),
    ),
    "a function and its test": together(
      rewritten("cache_test.go", GO_TEST, "package cache\n"),
      rewritten("store.go", "package cache\nfunc (c Cache) Newest() {}\n", "package cache\n"),
    ),
    "an option that leaves the folder's index": together(
      rewritten(
        "costs/embed.test.js",
        'import { cost } from ".";\nit("a b", () => cost("acme"));',
        "",
      ),
      rewritten("costs/index.js", 'export const known = ["acme"];', "export const known = [];"),
    ),
    "a fixture": rewritten("test/fixtures/retry.test.js", JS_TEST, null),
    "a merge that drops docstrings and messages": rewritten(
      "test_a.py",
      'def test_one():\n    "One."\n    assert f(1) == 2, "bad"\n',
      '@parametrize("n,want", [(1, 2), (3, 6)])\ndef test_f(n, want):\n    assert f(n) == want\n',
    ),
  },
});
