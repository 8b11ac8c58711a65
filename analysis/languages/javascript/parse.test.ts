import { expect, test } from "@jest/globals";
import { Document } from "../../../core/document.js";
import { UnreadableError } from "../../../core/errors.js";
import { LIMITS } from "../../../core/limits.js";
import { descendantsOf, dottedNameOf } from "../../syntax/walk.js";
import { lowerJavaScript } from "./lower/index.js";

const lower = (path: string, text: string) => lowerJavaScript(new Document(path, text));

// The parser refuses each of these unless it is told otherwise.
test.each([
  ["a.cjs", 'run(0755, "\\033[0m", 09)'],
  ["a.cjs", "for (var a = 1 in b) run()"],
  ["a.js", "if (never) run() = 1"],
  ["a.ts", "class A { m(private a) { run() } }"],
  ["a.ts", "abstract class A { abstract m() { run() } }"],
  ["a.ts", "try {} catch (error = 1) { run() }"],
])("%s: reads the call in `%s`", (path, text) => {
  expect(descendantsOf(lower(path, text)).map(dottedNameOf)).toContain("run()");
});

test.each([
  ["a.mts", "run(<T>a)"],
  ["a.TSX", "run(<T>a</T>)"],
  ["a.js", "run(<T>a</T>)"],
  ["a.mjs", "await run()"],
  ["a.cjs", "return run()"],
  ["a.js", "function f(a: ?string) { run() }"],
  ["a.js", "\uFEFF// a\r\nrun()\r\n"],
])("%s: reads %j", (path, text) => {
  const document = new Document(path, text);
  const call = descendantsOf(lowerJavaScript(document)).find(({ kind }) => kind === "call");
  expect(document.text.slice(call?.start, call?.end)).toMatch(/^run\(.*\)$/);
});

test("an import of nothing is a call with no arguments", () => {
  expect(lower("a.js", "import()").body).toMatchObject([{ kind: "call", args: [] }]);
});

test.each([
  ["a syntax error after an old octal", "f(0755);\nconst = ;", "does not parse at line 2"],
  ["deep nesting", "[".repeat(20_000) + "]".repeat(20_000), "nested too deeply"],
  ["a long chain", `a${".b()".repeat(20_000)}`, "nested too deeply"],
  ["too many tokens", "a;".repeat(LIMITS.parsedTokens), "over the limit"],
])("refuses %s", (_, text, reason) => {
  expect(() => lower("a.js", text)).toThrow(UnreadableError);
  expect(() => lower("a.js", text)).toThrow(reason);
});
