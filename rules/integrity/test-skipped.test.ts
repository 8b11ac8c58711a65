import { expect } from "@jest/globals";
import { editGo, editJs, editPython, rewritten } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { testSkipped } from "./test-skipped.js";

const DOUBLES = 'it("doubles"';
const BODY = "expect(retryDelay(3))";
const at = (line: number, level = "review") => ({ finds: { line, level } });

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
  },
  quiet: {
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
