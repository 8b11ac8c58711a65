import { testRule } from "../../test/support/test-rule.js";
import { edited, text } from "../../test/support/text.js";
import { testSkipped } from "./test-skipped.js";

const SOURCE = text`
  import { it as check } from "vitest";
  describe("retry", () => {
    it("doubles", function (t) {
      expect(delay(3)).toBe(8000);
    });
  });
`;
const edit = (from: string, to: string) => edited("retry.test.js", SOURCE, from, to);

testRule(testSkipped, {
  flagged: {
    "it.skip": {
      ...edit("it(", "it.skip("),
      finds: { line: 3, suggestion: '  it("doubles", function (t) {' },
    },
    xit: { ...edit("it(", "xit("), finds: { line: 3 } },
    "an alias": { ...edit("it(", "check.skip.each([1])("), finds: { line: 3 } },
    "a suite": { ...edit("describe(", "describe.skip("), finds: { line: 2 } },
    "an option": { ...edit("function", "{ skip: true }, function"), finds: { line: 3 } },
    "this.skip()": { ...edit("expect", "this.skip(); expect"), finds: { line: 4 } },
    "t.skip()": { ...edit("expect", "t.skip(); expect"), finds: { line: 4 } },
  },
  quiet: { "an ordinary method": edit("delay(3)", "query.skip(3)") },
});
