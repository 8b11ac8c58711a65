import { editJs, rewritten } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { testFocused } from "./test-focused.js";

testRule(testFocused, {
  flagged: {
    "it.only": {
      ...editJs('it("doubles', 'it.only("doubles'),
      finds: { line: 9, suggestion: '  it("doubles", function (t) {' },
    },
    fdescribe: { ...editJs("describe(", "fdescribe("), finds: { line: 4 } },
    "an option": { ...editJs("function", "{ only: true }, function"), finds: { line: 9 } },
    "a new Playwright suite": {
      after: { "e2e/a.spec.ts": 'test.describe.only("a", () => {});' },
      finds: { line: 1 },
    },
    "a focus under the name `it`, once": {
      ...editJs("it as check", "fit as it"),
      finds: { line: 1 },
    },
  },
  quiet: {
    "an ordinary method": editJs("retryDelay(3)", 'query.only("failed", () => 1)'),
    "a model's fit": editJs("retryDelay(3)", "fit(points, options)"),
    "an old focus under a new name": rewritten(
      "a.test.js",
      'it.only("a", () => run());',
      'it.only("b", () => run());',
    ),
  },
});
