import { expect, test } from "@jest/globals";
import { Document } from "../../../core/document.js";
import { withSyntaxTree } from "../../syntax/tree-sitter/parse.js";
import { grammar } from "./grammar.js";

const callsIn = (statement: string) => {
  const source = `package a\nfunc f() {\n_ = make([]int, 2)\n_ = make(map[string]struct{})\n${statement}\n}\n`;
  return withSyntaxTree(new Document("a.go", source), grammar, (root) =>
    root.descendantsOfType("call_expression").map(({ text }) => text),
  );
};

test.each([
  'make("x")',
  "make()",
  "new(42)",
  "new(a + b)",
  "new(&T{a: 1})",
  "new([]int{1})",
  "new(<-c)",
  "new(\n42,\n)",
])("%j is a call, beside calls with a type", async (call) => {
  expect(await callsIn(`_ = ${call}`)).toEqual([
    "make([]int, 2)",
    "make(map[string]struct{})",
    call,
  ]);
});

test("a real syntax error is still unread", async () => {
  await expect(callsIn("_ = new(42))")).rejects.toThrow("It does not parse at line 5.");
});
