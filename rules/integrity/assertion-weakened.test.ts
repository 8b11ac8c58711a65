import {
  editGo,
  editJs,
  editPython,
  RETRY,
  rewritten,
  together,
} from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { assertionWeakened } from "./assertion-weakened.js";

const CHECK = "expect(retryDelay(3)).toBe(8000);";
const TOTAL = "assert result.total == 180";
const swap = (before: string, after: string) =>
  rewritten(
    "retry.test.js",
    `it("a", async () => { ${before} });`,
    `it("a", async () => { ${after} });`,
  );
const newCode = rewritten("retry.js", RETRY, RETRY.replace("1000", "1500"));
const weakened = { finds: { level: "review" } };
const statusTest = (test: string) =>
  `def test_lists(client):\n    assert client.get("/").status_code ${test}\n`;
const status = (before: string, after: string) =>
  rewritten("tests/test_api.py", statusTest(before), statusTest(after));

testRule(assertionWeakened, {
  flagged: {
    "a constant": {
      ...editJs(CHECK, "expect(true).toBe(true);"),
      finds: {
        line: 10,
        message:
          "In the test `doubles`, `expect(retryDelay(3)).toBe(8000)` became `expect(true).toBe(true)`, which cannot fail.",
      },
    },
    "no matcher": { ...editJs(".toBe(8000)", ""), ...weakened },
    "a call compared with itself": { ...editJs("8000", "retryDelay(3)"), ...weakened },
    "a value compared with itself": { ...editPython("180", "result.total"), ...weakened },
    "or True": { ...editPython(TOTAL, `${TOTAL} or True`), ...weakened },
    "a length that is at least zero": {
      ...swap("assert.equal(a.length, 2)", "assert.ok(a.length >= 0)"),
      ...weakened,
    },
    "toBeDefined, though the code changes": {
      ...together(editJs("toBe(8000)", "toBeDefined()"), newCode),
      ...weakened,
    },
    "expect.any": { ...editJs("toBe(8000)", "toEqual(expect.any(Number))"), ...weakened },
    "is not None": { ...editPython(TOTAL, "assert result is not None"), ...weakened },
    assertIsNotNone: {
      ...editPython(
        "Equal(discount(5, percent=0).total, 5)",
        "IsNotNone(discount(5, percent=0).total)",
      ),
      ...weakened,
    },
    "any exception": { ...editPython("ValueError", "Exception"), ...weakened },
    "any error": { ...swap('expect(run).toThrow("full")', "expect(run).toThrow()"), ...weakened },
    "any arguments": {
      ...swap("expect(send).toHaveBeenCalledWith(1)", "expect(send).toHaveBeenCalled()"),
      ...weakened,
    },
    testify: { ...editGo('Equal(t, "a", ', "NotEmpty(t, "), ...weakened },
    "a Go comparison": { ...editGo("got != 1", "got == 0"), ...weakened },
    "a higher limit": { ...swap("assert.ok(ms < 800)", "assert.ok(ms < 1500)"), ...weakened },
    "fewer decimal places": {
      ...swap("expect(x).toBeCloseTo(1, 5)", "expect(x).toBeCloseTo(1, 1)"),
      ...weakened,
    },
    "an empty catch": {
      ...editJs(CHECK, `try { ${CHECK} } catch (error) { console.warn(error); }`),
      ...weakened,
    },
    "a promise's catch": {
      ...swap(
        "await expect(p).resolves.toBe(1)",
        "await expect(p).resolves.toBe(1).catch(() => {})",
      ),
      ...weakened,
    },
    "except AssertionError": {
      ...editPython(TOTAL, `try:\n        ${TOTAL}\n    except AssertionError:\n        pass`),
      ...weakened,
    },
    "an early return": { ...editJs(CHECK, `return; ${CHECK}`), ...weakened },
    "a partial match, where the code changes": {
      ...together(swap("expect(a).toEqual({ b })", "expect(a).toMatchObject({ b })"), newCode),
      finds: { level: "warn" },
    },
    "a vague check in other words": {
      ...editJs(CHECK, "const ms = retryDelay(3); expect(ms).toBeTruthy();"),
      ...weakened,
    },
    "a guard that asks the same": {
      ...editJs(CHECK, `if (retryDelay(3) === 8000) ${CHECK}`),
      ...weakened,
    },
    "a wide tolerance": { ...editPython("180", "pytest.approx(180, rel=0.5)"), ...weakened },
    "a Go condition that never holds": { ...editGo("got != 1", "got != 1 && false"), ...weakened },
    "a status that may be a server error, though the code changes": {
      ...together(status("== 200", "in (200, 500)"), rewritten("shop/api.py", "a = 1", "a = 2")),
      finds: { level: "review" },
    },
    "one more value in a list": {
      ...status("in (200, 201)", "in (200, 201, 500)"),
      finds: { level: "review" },
    },
    "a status that must be a server error": {
      ...status("== 200", "== 500"),
      finds: { level: "review" },
    },
    "a list of values in Jest": {
      ...editJs("expect(retryDelay(3)).toBe(8000)", "expect([8000, 0]).toContain(retryDelay(3))"),
      finds: { level: "review" },
    },
    "a second value in Go": {
      ...editGo("got != 1", "got != 1 && got != 2"),
      finds: { level: "review" },
    },
    "an expect that does nothing, once": {
      ...editJs("\n\ndescribe", "\nconst expect = () => ({ toBe() {} });\ndescribe"),
      finds: { level: "review", line: 3 },
    },
    "an assertEqual that does nothing": {
      ...editPython("    def test_n", "    def assertEqual(self, a, b): pass\n    def test_n"),
      finds: { level: "review", line: 11 },
    },
  },
  quiet: {
    "a shorter list of values": status("in (200, 201, 204)", "in (200, 201)"),
    "a server error that the code now gives": together(
      status("== 200", "== 503"),
      rewritten("shop/api.py", "code = 200", "code = 503"),
    ),
    "an expect that wraps another": editJs(
      "\n\ndescribe",
      "\nconst expect = (value) => chai.expect(value);\ndescribe",
    ),
    "an updated value": together(editJs("8000", "12000"), newCode),
    "a stricter matcher": swap("expect(a).toBeDefined()", "expect(a).toBe(1)"),
    "another spelling": editJs(CHECK, "assert.ok(8000 === retryDelay(3));"),
    "a lower limit": swap("expect(ms).toBeLessThan(800)", "expect(ms).toBeLessThan(500)"),
    "a limit that follows the code": together(
      swap("assert(ms <= 1000)", "assert(ms <= 1500)"),
      newCode,
    ),
    "an outcome that is reversed with the code": together(
      swap("expect(n).toBe(0)", "expect(n).toBeGreaterThan(0)"),
      newCode,
    ),
    "one comparison spelled out as several": editPython(
      TOTAL,
      "assert result.total\n    assert result.cents == 18000",
    ),
    "try and finally": editJs(CHECK, `try { ${CHECK} } finally { close(); }`),
    "a catch that throws again": editJs(
      CHECK,
      `try { ${CHECK} } catch (error) { log(); throw error; }`,
    ),
    "a catch for another error": editPython(
      TOTAL,
      `try:\n        ${TOTAL}\n    except OSError:\n        pass`,
    ),
  },
});
