// Overloads, and statements as values. What no language writes yet is made from JavaScript's tree.
import { expect, test } from "@jest/globals";
import { Document } from "../../core/document.js";
import { javascript } from "../languages/javascript/index.js";
import type { Language } from "../languages/language.js";
import { parseProgram, parseProgramAs } from "../languages/parse.js";
import type { Program } from "../syntax/program.js";
import type { Node } from "../syntax/tree.js";
import { descendantsOf, lastNameOf } from "../syntax/walk.js";
import { functionOf } from "./callees.js";
import { findFlows } from "./flows.js";
import type { TaintModel } from "./model.js";

const argumentsOf = (node: Node, name: string) =>
  node.kind === "call" && lastNameOf(node.callee) === name ? node.args : null;

const MODEL: TaintModel<true, true> = {
  sourceAt: (node) => (argumentsOf(node, "input") ? true : null),
  sinksAt: (node) => argumentsOf(node, "sink")?.map((value) => ({ sink: true, value })) ?? [],
};

const reaches = (program: Program) => findFlows(program, MODEL).length > 0;

test.each([
  ["a.ts", "function f(a: A): void; function f(a) { sink(a) } f(input())"],
  ["a.ts", "class A { m(a: A): void; m(a) { sink(a) } } function f(b) { b.m(input()) }"],
  ["a.ts", "class A { constructor(); constructor(a?) { sink(a) } } new A(input())"],
  ["a.py", '@overload\ndef f(a: A):\n  "Docs"\n  ...\ndef f(a): sink(a)\nf(input())'],
  [
    "a.py",
    "class A:\n  @t.overload\n  def m(self): pass\n  def m(self, a): sink(a)\nA().m(input())",
  ],
  ["a.py", "@overload\ndef f(a): sink(a)\nf(input())"],
])("%s: a call runs the body, and no signature: %s", async (path, source) => {
  expect(reaches((await parseProgram(new Document(path, source)))!)).toBe(true);
});

const WITH_OVERLOADS: Language = {
  ...javascript,
  semantics: { ...javascript.semantics, hasOverloads: true },
};

test.each([
  ["this.m()", "m() {}"],
  ["this.m(1)", "m(a, b = 1) {}"],
  ["this.m(1, 2, 3, 4)", "m(a, b, c, ...d) {}"],
  ["new A(1)", "constructor(a) {}"],
  ["this.m(1, 2)", null],
])("`%s` picks the overload that alone takes its arguments", async (call, expected) => {
  const source = `class A {
    constructor() {} constructor(a) {}
    m() {} m(a, b = 1) {} m(c, d) {} m(a, b, c, ...d) {}
    run() { ${call} }
  }`;
  const program = await parseProgramAs(new Document("a.js", source), WITH_OVERLOADS);
  const chosen = functionOf(program, program.all("call")[0]!.callee);
  expect(chosen && program.textOf(chosen)).toBe(expected);
});

/** Lowers `a = () => { … }` as Rust's `a = { … }`. */
const WITH_BLOCK_VALUES: Language = {
  ...javascript,
  async lower(document) {
    const root = await javascript.lower(document);
    for (const node of descendantsOf(root))
      if (node.kind === "assign" && node.value?.kind === "function") node.value = node.value.body;
    return root;
  },
};

test.each([
  ["const b = input(); b", true],
  ["input(); 1", false],
  ["if (b) { 1 } else if (c) { input() } else { 2 }", true],
  ["if (input()) { 1 } else { 2 }", false],
  ["if (b) { throw input() } else { 2 }", false],
  ["switch (b) { case 1: 1; default: input() }", true],
  ["switch (input()) { case 1: 1; default: 2 }", false],
])("the value of `{ %s }` is tainted: %s", async (body, expected) => {
  const document = new Document("a.js", `const a = () => { ${body} }; sink(a)`);
  expect(reaches(await parseProgramAs(document, WITH_BLOCK_VALUES))).toBe(expected);
});
