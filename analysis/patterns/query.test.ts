import { describe, expect, test } from "@jest/globals";
import { Document } from "../../core/document.js";
import { parseProgram } from "../languages/parse.js";
import { runQuery } from "./query.js";
import { checkRuleFile } from "./rule-file.js";

/** The text of each match of a rule, which is given as its operators or as one pattern. */
async function matches(language: string, rule: string | object, source: string) {
  const operators = typeof rule === "string" ? { pattern: rule } : rule;
  const rules = [{ id: "a", message: "A", severity: "INFO", languages: [language], ...operators }];
  const { definitions, problems } = await checkRuleFile(JSON.stringify({ rules }));
  expect(problems).toEqual([]);
  const text = language === "go" ? `package a\n${source}\n` : source;
  const program = (await parseProgram(new Document(`a.${language}`, text)))!;
  const { query } = await definitions[0]!.compile(program.language);
  return runQuery(program, query).map((result) => program.textOf(result));
}

/** A pattern, code that it matches, and a look-alike that it does not. */
const EXAMPLES: Record<string, [string, string, string][]> = {
  js: [
    ["f($A, ..., 2)", "f(1, x, y, 2)", "f(2)"],
    ["$A === $A", "a.b === a . b", "a.b === a.c"],
    ["$A === $A", "'a' === \"a\"", "'a b' === 'ab'"],
    ["f($_, $_)", "f(1, 2)", "f(1)"],
    ['f("...")', 'const a = "x"; f(a + "y")', "f(a)"],
    ['f("Wait...", "$HOME/bin")', 'f("Wait...", "$HOME/bin")', 'f("Wait", "$HOME/bin")'],
    [
      "child_process.exec(...)",
      'import { exec as run } from "node:child_process"; run(a)',
      "re.exec(a)",
    ],
    ["child_process.$F(...)", 'const { fork } = require("child_process"); fork(a)', "fork(a)"],
    ["new Function(...)", "new Function(a)", "Function(a)"],
    ["f({ a: 1 })", "const o = { b: 2, a: 1 }; f(o)", "f({ a: 2 })"],
    ["{ ..., a: false, ... }", "x = { a: false }", "x = { b: false }"],
    ["f(...$REST)", "f(...a)", "f(a)"],
    ["f(<... secret ...>)", "f(g(1 + secret))", "f(g(1))"],
    ["q(`...${$X}...`)", "q(`a ${b}`)", "q(`a`)"],
    ["if ($C) return;", "if (a) { return }", "if (a) { b(); return }"],
    ["if ($C) { ... } else { ... }", "if (a) b(); else {}", "if (a) b()"],
    [
      "try { ... } catch ($E) {}",
      "try { a() } catch (e) {} finally {}",
      "try {} catch (e) { a() }",
    ],
    [
      "function $F(...) { ... eval(...); ... }",
      "const f = () => { if (a) x = eval(a) }",
      "function f() {} eval(a)",
    ],
    [
      "$F = open();\n...\n$F.close();\n...\n$F.read();",
      "const a = open(); if (b) { a.close(); a.read() }",
      "a = open(); a.read(); a.close()",
    ],
    ["class $C extends Base { ... }", "class A extends Base { a() {} }", "class A {}"],
    ['import { $X } from "left"', 'import { pad as p } from "left"', 'import { pad } from "right"'],
    ['<a target="_blank" />', '<a href={b} target="_blank">c</a>', "<a href={b} />"],
  ],
  py: [
    [
      "subprocess.run(..., shell=True)",
      "from subprocess import run as r\nr(a, shell=True, cwd=b)",
      "subprocess.run(a, shell=False)",
    ],
    ["f(a=1, b=2)", "f(b=2, a=1)", "f(a=1, b=2, c=3)"],
    ['{..., "debug": True}', 'a = {"debug": True, "b": 1}', 'a = {"debug": False}'],
    ['$C.execute(f"...{$X}...")', 'c.execute(f"a {b} c")', 'c.execute("a")'],
    [
      "@route(...)\ndef $F(...):\n  ...",
      "@a\n@route(1)\ndef f(b):\n  pass",
      "@a\ndef f(b):\n  pass",
    ],
    [
      "try:\n  ...\nexcept $E:\n  pass",
      "try:\n  a()\nexcept B:\n  pass",
      "try:\n  a()\nexcept B:\n  c()",
    ],
    ["import pickle", "import os, pickle as p", "import json"],
    ["from os import $F", "from os import system", "from sys import argv"],
  ],
  go: [
    ["type $T struct { db *sql.DB }", "type A struct { db *sql.DB }", "type A struct { db int }"],
    ["type $T $U", "type A struct { b B }", "type A = B"],
    ["var $X *sql.DB", "var a *sql.DB", "var a sql.DB"],
    [
      'exec.Command("sh", ...)',
      'import x "os/exec"\nfunc f() { x.Command("sh", a) }',
      'func f() { exec.Command("ls") }',
    ],
    [
      "tls.Config{..., InsecureSkipVerify: true, ...}",
      "var c = &tls.Config{A: 1, InsecureSkipVerify: true}",
      "var c = tls.Config{A: true}",
    ],
    ["$X, _ := $F(...)", "func f() { a, _ := g() }", "func f() { a, err := g() }"],
    [
      "func $F(..., $R *http.Request) { ... }",
      "func f(a int, r *http.Request) { g() }",
      "func f(a, r int) {}",
    ],
    [
      "$M.Lock()\n...\n$M.Lock()",
      "func f() { m.Lock(); g(); m.Lock() }",
      "func f() { m.Lock(); n.Lock() }",
    ],
    ['import "unsafe"', 'import (\n"os"\n"unsafe"\n)', 'import "os"'],
  ],
};

describe.each(Object.entries(EXAMPLES))("in %s", (language, examples) => {
  test.each(examples)(
    "%j matches %j and not %j",
    async (pattern, matching, other) => {
      expect(await matches(language, pattern, matching)).toHaveLength(1);
      expect(await matches(language, pattern, other)).toEqual([]);
    },
    60_000,
  );
});

const call = { pattern: "f($X)" };
const regex = { "metavariable-regex": { metavariable: "$X", regex: "(?i)key" } };

test.each<[object[], string, string[]]>([
  [[call, { "pattern-not": 'f("...")' }], 'f("a"); f(b); f(f("c"))', ["f(b)", 'f(f("c"))']],
  [[{ "pattern-inside": "while (...) { ... }" }, call], "f(a); while (c) f(b)", ["f(b)"]],
  [
    [call, { "pattern-not-inside": "check($X);\n..." }],
    "f(a); check(a); f(a + 1); f( a)",
    ["f(a)", "f(a + 1)"],
  ],
  [[call, regex], "f(KeyA); f(aKey)", ["f(KeyA)"]],
  [[call, { "focus-metavariable": "$X" }], "f(a.b)", ["a.b"]],
  [[{ "pattern-either": [call, { pattern: "g()" }] }], "g(); h(); f(1)", ["g()", "f(1)"]],
  [[{ "pattern-either": [{ "pattern-inside": "g(...)" }] }, call], "f(g(1)); g(f(2))", ["f(2)"]],
])("joins %j", async (patterns, source, expected) => {
  expect(await matches("js", { patterns }, source)).toEqual(expected);
});

const TAINT = {
  mode: "taint",
  "pattern-sources": [{ pattern: "read()" }],
  "pattern-sanitizers": [{ pattern: "wash(...)" }],
  "pattern-sinks": [{ patterns: [{ pattern: "run($X, ...)" }, { "focus-metavariable": "$X" }] }],
};

test.each([
  ["js", "const a = read(), b = `x${a}`; run(b); run(wash(a)); run(1, a)"],
  ["py", "def go(b):\n  run(b)\na = read()\ngo(a)\nrun(wash(a))\nrun(1, a)"],
  ["go", 'func f() { a := read(); b := "x" + a; run(b); run(wash(a)); run(1, a) }'],
])("follows taint in %s", async (language, source) => {
  expect(await matches(language, TAINT, source)).toEqual(["b"]);
});

test("a parameter can be a source, and a whole call a sink", async () => {
  const source = { patterns: [{ pattern: "on(($E) => { ... })" }, { "focus-metavariable": "$E" }] };
  const rule = {
    ...TAINT,
    "pattern-sources": [source],
    "pattern-sinks": [{ pattern: "run(...)" }],
  };
  const text = "function run() {} on((e) => { run(e.data) }); off((e) => { run(e) })";
  expect(await matches("js", rule, text)).toEqual(["run(e.data)"]);
});

test("a file past the budget is unread", async () => {
  const pattern = "f(..., $A, ..., $B, ..., $C, ..., 0)";
  await expect(matches("js", pattern, `f(${"1,".repeat(500)})`)).rejects.toThrow("more steps");
}, 60_000);
