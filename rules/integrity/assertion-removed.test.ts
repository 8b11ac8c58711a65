import { editGo, editJs, editPython, rewritten, together } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { assertionRemoved } from "./assertion-removed.js";

const SAVED = "    assert result.saved == 20\n";
const BOTH = `    assert result.total == 180\n${SAVED}`;
const CHECK = "expect(retryDelay(3)).toBe(8000);";

testRule(assertionRemoved, {
  flagged: {
    "all of them": { ...editPython(BOTH, ""), finds: { line: 7, side: "base", level: "review" } },
    "one of two": {
      ...editPython(SAVED, ""),
      finds: {
        level: "review",
        message: "The test `test_discount` no longer checks `assert result.saved == 20`.",
      },
    },
    "one that is commented out": { ...editJs(CHECK, `// ${CHECK}`), finds: { line: 10 } },
    "an expected error": {
      ...editPython("pytest.raises(ValueError)", "suppress(ValueError)"),
      finds: { line: 12 },
    },
    "a failure that becomes a log line": {
      ...editGo("Fatalf", "Logf"),
      finds: { line: 6, level: "review" },
    },
    "one whose code shrinks": {
      ...together(editPython(SAVED, ""), rewritten("shop/prices.py", "a = 1\nb = 2\n", "a = 1\n")),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "an updated value": editJs("8000", "9000"),
    "a merge into one": editPython(BOTH, "    assert result == Price(180, 20)\n"),
    "a move to a helper": editPython(
      BOTH,
      "    same(result, 180)\n\ndef same(price, n):\n    assert price.total == n\n",
    ),
    "a split into two tests": editPython(SAVED, `\ndef test_saving():\n${SAVED}`),
    "another library": editGo(
      'if got := c.Size(); got != 1 {\n    t.Fatalf("size is %d", got)\n  }',
      "assert.Equal(t, 1, c.Size())",
    ),
    "a field that is removed": together(
      editPython(SAVED, ""),
      rewritten("shop/prices.py", "total = 1\nsaved = 2\n", "total = 1\n"),
    ),
    "a check that an exact one implies": rewritten(
      "a.test.js",
      'it("a", () => { expect(user).toBeDefined(); expect(user.id).toBe(1); });',
      'it("a", () => { expect(user.id).toBe(1); });',
    ),
    "a loop over the same values": rewritten(
      "a.test.js",
      'it("a", () => { expect(f(1)).toBe(2); expect(f(3)).toBe(6); });',
      'it("a", () => { for (const [n, want] of [[1, 2], [3, 6]]) expect(f(n)).toBe(want); });',
    ),
  },
});
