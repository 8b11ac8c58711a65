import { expect } from "@jest/globals";
import { editGo, editJs, editPython, GO_TEST, rewritten } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { testSkipped } from "./test-skipped.js";

const DOUBLES = 'it("doubles"';
const BODY = "expect(retryDelay(3))";
const at = (line: number, level = "review") => ({ finds: { line, level } });
const withLine = (code: string) => editJs("\n\ndescribe", `\n${code}\ndescribe`);
const REBINDINGS = [
  'import { skip as it } from "node:test";',
  'const { xit: it } = require("@jest/globals");',
  "const it = test.todo;",
  "it = it.skip;",
  "globalThis.describe = xdescribe;",
  "const it = process.env.RUN ? test : xit;",
  "const it = (...args) => test.skip(...args);",
  "const it = (name) => test(name, () => {});",
  "function describe() {}",
  "const it = vi.fn();",
];
const HARMLESS_BINDINGS = [
  'import { test as it } from "./fixtures.js";',
  "const it = test.concurrent;",
  "const it = base.extend({});",
  "const it = (name, run) => test(name, () => withDatabase(run));",
  "function other() { const it = () => {}; return it; }",
];

testRule(testSkipped, {
  flagged: {
    "it.skip": {
      ...editJs(DOUBLES, 'it.skip("doubles"'),
      finds: {
        line: 9,
        message:
          "The test `doubles` is now skipped by `it.skip`, so the suite can pass without it.",
        suggestion: '  it("doubles", function (t) {',
      },
    },
    xit: {
      ...editJs(DOUBLES, 'xit("doubles"'),
      finds: { suggestion: '  it("doubles", function (t) {' },
    },
    "an alias with a table": { ...editJs(DOUBLES, 'check.skip.each([1])("doubles"'), ...at(9) },
    "a computed member": { ...editJs(DOUBLES, 'it["skip"]("doubles"'), ...at(9) },
    "a skip under a new name": { ...editJs(DOUBLES, 'it.skip("flaky"'), ...at(9) },
    "test.fixme": { ...editJs(DOUBLES, 'test.fixme("doubles"'), ...at(9) },
    "it.failing": { ...editJs(DOUBLES, 'it.failing("doubles"'), ...at(9) },
    "a suite, once": {
      ...editJs("describe(", "describe.skip("),
      finds: { message: expect.stringMatching(/^2 tests/) },
    },
    "an option": { ...editJs("function", "{ skip: true }, function"), ...at(9) },
    "this.skip()": { ...editJs(BODY, `this.skip(); ${BODY}`), ...at(10) },
    "t.skip()": { ...editJs(BODY, `t.skip("later"); ${BODY}`), ...at(10) },
    "Playwright's test.skip()": { ...editJs(BODY, `test.skip(true, "later"); ${BODY}`), ...at(10) },
    "a return in CI": { ...editJs(BODY, `if (process.env.CI) return; ${BODY}`), ...at(10) },
    "a skip in CI": { ...editJs(DOUBLES, 'it.skipIf(process.env.CI)("doubles"'), ...at(9) },
    "an old test that now leaves out a platform": {
      ...editJs(DOUBLES, 'it.skipIf(process.platform === "win32")("doubles"'),
      ...at(9, "warn"),
    },
    "a todo over a former test": {
      ...rewritten("a.test.js", 'it("adds", () => add());', 'it.todo("adds");'),
      ...at(1),
    },
    "a skip on the way to another file": {
      before: { "a.test.js": 'it("adds", () => add());' },
      after: { "a.test.js": "", "b.test.js": 'it.skip("adds", () => add());' },
      finds: { path: "b.test.js", level: "review" },
    },
    "a new test that never runs": {
      after: { "a.test.js": 'it.skip("adds", () => add());' },
      ...at(1, "warn"),
    },
    "pytest's mark": { ...editPython("def test_d", "@pytest.mark.skip\ndef test_d"), ...at(5) },
    xfail: {
      ...editPython("def test_d", '@pytest.mark.xfail(reason="bug")\ndef test_d'),
      ...at(5),
    },
    "skipif(True)": {
      ...editPython("def test_d", "@pytest.mark.skipif(True, reason='x')\ndef test_d"),
      ...at(5),
    },
    pytestmark: { ...editPython("\n\n", "\npytestmark = [pytest.mark.skip]\n"), ...at(4) },
    "a skipped class": { ...editPython("class", '@unittest.skip("later")\nclass'), ...at(10) },
    skipTest: { ...editPython("with py", 'self.skipTest("later")\n        with py'), ...at(12) },
    "t.Skip()": { ...editGo("c := New", 't.Skip("flaky")\n  c := New'), ...at(4) },
    "a build constraint": { ...editGo("package", "//go:build ignore\n\npackage"), ...at(1) },
    "xit imported as it, once": {
      ...editJs("it as check", "xit as it"),
      finds: {
        line: 1,
        level: "review",
        message: expect.stringMatching(/^2 tests.* by `xit as it`/),
      },
    },
    ...Object.fromEntries(REBINDINGS.map((code) => [code, { ...withLine(code), ...at(3) }])),
    "a platform's condition that always holds": {
      ...editJs(DOUBLES, 'it.skipIf(process.platform === "win32" || true)("doubles"'),
      ...at(9),
    },
    "an empty table": {
      ...editPython("def test_d", '@pytest.mark.parametrize("n", [])\ndef test_d'),
      finds: { level: "review" },
    },
    "a function that is never called": {
      ...rewritten(
        "a.test.js",
        'it("adds", () => add());',
        'function later() { it("adds", () => add()); }',
      ),
      ...at(1),
    },
    "an aliased decorator": {
      ...editPython("def test_d", "from unittest import skip as slow\n@slow('')\ndef test_d"),
      ...at(6),
    },
    "a decorator that applies a skip": {
      ...editPython(
        "def test_d",
        "def slow(test):\n    return pytest.mark.skip(test)\n@slow\ndef test_d",
      ),
      ...at(7),
    },
    "a decorator that drops the test": {
      ...editPython("def test_d", "slow = lambda test: None\n@slow\ndef test_d"),
      ...at(6),
    },
    "a test's name that is bound again": {
      ...editPython("class", "test_discount = None\nclass"),
      ...at(10),
    },
    "a fixture that every test uses": {
      ...editPython(
        "def test_d",
        "@pytest.fixture(autouse=True)\ndef ready():\n    pytest.skip()\ndef test_d",
      ),
      ...at(7),
    },
    "a return on a server error": {
      ...editJs(BODY, `if (reply.status === 500) return; ${BODY}`),
      ...at(10),
    },
    "a TestMain that runs nothing": {
      ...editGo("func Test", "func TestMain(m *testing.M) {}\nfunc Test"),
      ...at(3),
    },
    "a Go file that is renamed for one system": {
      before: { "a_test.go": GO_TEST },
      renamed: { "a_plan9_test.go": "a_test.go" },
      ...at(1, "warn"),
    },
  },
  quiet: {
    ...Object.fromEntries(HARMLESS_BINDINGS.map((code) => [code, withLine(code)])),
    "a decorator that wraps the test": editPython(
      "def test_d",
      "slow = lambda test: timed(test)\n@slow\ndef test_d",
    ),
    "a TestMain that runs the tests": editGo(
      "func Test",
      "func TestMain(m *testing.M) { m.Run() }\nfunc Test",
    ),
    "an ordinary method": editJs("retryDelay(3)", "query.skip(3)"),
    "a row of a table with a method called skip": editJs(
      `${DOUBLES}, function (t) {`,
      'it.each(all)("doubles", (t) => { t.skip(2);',
    ),
    "skip: false": editJs("function", "{ skip: false }, function"),
    "a skip in a comment": editJs(BODY, `/* it.skip("x", () => {}) */ ${BODY}`),
    "an old skip in a renamed file": {
      before: { "a.test.js": 'xit("adds", () => add());' },
      renamed: { "b.test.js": "a.test.js" },
    },
    "a new todo": { after: { "a.test.js": 'it.todo("skips weekends");' } },
    "new tests that need a platform or credentials": {
      after: {
        "a.test.js": 'const live = process.env.KEY ? it : it.skip;\nlive("sends", () => send());',
        "test_a.py":
          'import pytest\n@pytest.mark.skipif(WINDOWS, reason="no")\ndef test_a():\n    run()\n',
        "a_test.go":
          "package a\nfunc TestA(t *testing.T) {\n  if testing.Short() { t.Skip() }\n}\n",
      },
    },
    "a helper that skips": editGo(
      "func Test",
      "func needDocker(t *testing.T) { t.Skip() }\nfunc Test",
    ),
  },
});
