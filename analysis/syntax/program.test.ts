import { describe, expect, test } from "@jest/globals";
import { Document } from "../../core/document.js";
import { text } from "../../test/support/text.js";
import { parseProgram } from "../languages/parse.js";
import type { Program } from "./program.js";
import { constantOf, qualifiedNameOf } from "./resolve.js";
import { dottedNameOf } from "./walk.js";

async function parse(path: string, source: string): Promise<Program> {
  const program = await parseProgram(new Document(path, source));
  if (!program) throw new Error(`${path} is not code`);
  return program;
}

const lastCall = (program: Program) => program.all("call").at(-1)!;

describe("qualified names", () => {
  test.each([
    ["a.js", 'const cp = require("node:child_process"); cp.exec(x)', "child_process.exec"],
    ["a.js", 'const { exec: run } = require("child_process"); run(x)', "child_process.exec"],
    [
      "a.ts",
      'import { exec as e } from "child_process"; const r = util.promisify(e); r(x)',
      "child_process.exec",
    ],
    ["a.ts", 'import cp = require("child_process"); (cp as any)["exec"](x)', "child_process.exec"],
    ["a.mjs", 'const { exec } = await import("child_process"); (0, exec)(x)', "child_process.exec"],
    ["a.js", 'import e from "express"; const app = e(); app.get(x)', "express().get"],
    ["a.js", "const pattern = /a/; pattern.exec(x)", null],
    ["a.js", 'import { exec } from "child_process"; function f(exec) { exec(x) }', null],
    ["a.js", "let a = b; let b = a; a(x)", null],
    ["a.py", "import subprocess as sp\nsp.run(x)", "subprocess.run"],
    ["a.py", "import os.path\nos.path.join(x)", "os.path.join"],
    ["a.py", "from os import system as s\nrun = s\nrun(x)", "os.system"],
    ["a.py", "class A:\n  open = 1\n  def f(self):\n    open(x)", "open"],
    ["a.go", 'package a\nimport "os/exec"\nfunc f() { exec.Command(x) }', "os/exec.Command"],
    ["a.go", 'package a\nimport "path"\nfunc f() { path := path.Join(x) }', "path.Join"],
    [
      "a.go",
      'package a\nimport s "database/sql"\nfunc f() { db, _ := s.Open(); db.Exec(x) }',
      "database/sql.Open().Exec",
    ],
    ["bin/tool", "#!/usr/bin/env python3\nimport os\nos.system(x)", "os.system"],
    ["bin/tool", "#!/usr/bin/env node\neval(x)", "eval"],
  ])("%s: %s", async (path, source, expected) => {
    const program = await parse(path, source);
    expect(qualifiedNameOf(program, lastCall(program).callee)).toBe(expected);
  });
});

test.each([
  ["a.js", 'const A = "a"; const B = { key: `${A}b` }; f(B.key + "c")', "abc"],
  ["a.js", 'let a = "a"; a = other; f(a)', undefined],
  ["a.py", 'A = "a\\n" r"\\d"\nf(f"{A}b")', "a\n\\db"],
  ["a.go", 'package a\nconst (\n A = "a"\n)\nfunc g() { f(A + `b`) }', "ab"],
])("constants in %s: %s", async (path, source, expected) => {
  const program = await parse(path, source);
  expect(constantOf(program, lastCall(program).args[0]!)).toBe(expected);
});

test("a constant that doubles on each line stays cheap", async () => {
  const lines = Array.from({ length: 60 }, (_, n) => `const a${n + 1} = a${n} + a${n};`);
  const program = await parse("a.js", `const a0 = "x";${lines.join("")} f(a60)`);
  expect(constantOf(program, lastCall(program).args[0]!)).toBeUndefined();
});

test("Python keeps decorators, keywords, handlers and assertions", async () => {
  const program = await parse(
    "a.py",
    text`
      class TestPrice:
          @pytest.mark.skip(reason="slow")
          async def test_total(self, count: int = 1, *rest):
              try:
                  assert total(count) is not None, "no total"
              except (KeyError, ValueError) as error:
                  pass
    `,
  );
  const [method] = program.all("function");
  expect(method).toMatchObject({
    name: "test_total",
    form: "method",
    isAsync: true,
    decorators: [{ args: [{ kind: "keyword", name: "reason", value: { value: "slow" } }] }],
    parameters: [{}, { type: { text: "int" }, fallback: { value: 1 } }, { isRest: true }],
  });
  expect(dottedNameOf(method!.decorators[0]!)).toBe("pytest.mark.skip()");
  expect(program.all("assert")).toMatchObject([
    { test: { operator: "!==" }, message: { value: "no total" } },
  ]);
  expect(program.all("catch")).toMatchObject([
    { types: [{ name: "KeyError" }, {}], target: { name: "error" } },
  ]);
  expect(program.lineOf(program.all("assert")[0]!)).toBe(5);
});

test("Go keeps receivers, structs, ranges and cases", async () => {
  const program = await parse(
    "a.go",
    text`
      package a

      func (s *Server) Run(a, b string) {
        config := &tls.Config{Insecure: true}
        for _, item := range []string{a, b} {
          switch item {
          case "a", "b":
            return
          }
        }
      }
    `,
  );
  expect(program.all("function")).toMatchObject([
    {
      receiver: { type: { text: "*Server" } },
      parameters: [{ type: { text: "string" } }, { target: { name: "b" } }],
    },
  ]);
  expect(program.all("record")).toMatchObject([
    { type: { name: "Config" }, entries: [{ key: { value: "Insecure" } }] },
  ]);
  expect(program.all("loop")).toMatchObject([{ over: { kind: "list" } }]);
  expect(program.all("case")).toMatchObject([
    { tests: [{}, { value: "b" }], body: { body: [{ kind: "return" }] } },
  ]);
});

test("an old octal number is read", async () => {
  const program = await parse("a.js", "mkdir(folder, 0755);");
  expect(lastCall(program).args[1]).toMatchObject({ value: 493 });
});

test("a shell script is not a program", async () => {
  expect(await parseProgram(new Document("bin/tool", "#!/bin/sh\nls\n"))).toBeNull();
});

test.each([
  ["an octal escape", String.raw`f("\033[0m")`, "\u001b[0m"],
  ["an accessor's value", "class A { accessor a = f(1) }", 1],
  ["spread children", "<a>{...f(2n)}</a>", 2],
])("JavaScript's tree gives %s", async (_, source, expected) => {
  const program = await parse("a.tsx", source);
  expect(constantOf(program, lastCall(program).args[0]!)).toBe(expected);
});

test("an import is a call of `import` with its module alone", async () => {
  const program = await parse("a.js", "import(a, { with: {} }); import.defer(a);");
  const call = { callee: { name: "import" }, args: [{ name: "a" }] };
  expect(program.all("call")).toMatchObject([call, call]);
});

test("markup's entities are decoded, and a type loses its brackets", async () => {
  const program = await parse("a.tsx", 'let a: (any) = <a b="&#106;&amp;">&lt;</a>;');
  expect(program.all("literal").map(({ value }) => value)).toEqual(["j&", "<"]);
  expect(program.all("assign")[0]?.type?.text).toBe("any");
});
