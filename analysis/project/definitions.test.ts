import { describe, expect, test } from "@jest/globals";
import { sampleProject } from "../../test/support/project.js";
import { parseProgram } from "../languages/parse.js";
import type { Referent } from "./definitions.js";
import { INDEX_LIMITS } from "./limits.js";

type Files = Record<string, string>;

/** Asks about the argument of `ask(…)` in the last of the files. */
async function ask(question: "definitionOf" | "typeOf", before: Files): Promise<string> {
  const { head, reader } = await sampleProject({ before });
  const document = await reader.read("head", Object.keys(before).at(-1)!);
  const program = (await parseProgram(document!))!;
  const call = program.all("call").find(({ callee }) => program.textOf(callee) === "ask")!;
  return described(await head[question](program, call.args[0]!));
}

function described(referent: Referent): string {
  if (referent.kind === "definition") return `${referent.path}:${referent.line} ${referent.name}`;
  if (referent.kind === "files") return referent.paths.join(" ");
  if (referent.kind === "library") return `library ${referent.name}`;
  if (referent.kind === "missing") return "missing";
  return ["unknown", ...referent.guesses.map(described)].join(" ");
}

describe("what a name refers to in JavaScript", () => {
  const files = {
    "lib/shell.ts":
      "export function run() {}\nexport default { stop() {} };\nfunction hidden() {}\nexport interface Job {}",
    "lib/index.ts": [
      'export * from "./loop";',
      'export * from "./shell";',
      'export { run as go, /* a, b */ type Job as Task, default as tools } from "./shell";',
      'export * as shell from "./shell";',
      'export { exec } from "node:child_process";',
    ].join("\n"),
    "lib/loop.ts": 'export * from "./index";\nexport { circle } from "./loop";',
    "lib/open.ts": 'export * from "node:fs";',
    "lib/kinds.ts": "export enum Kind { A }\nexport declare function given(): void;",
    "old/a.js": "function run() {}\nmodule.exports = { run, ...require('./b') };",
    "old/b.js": "exports.more = () => {};",
    "old/c.js": "module.exports = function whole() {};",
    "old/d.js": "const made = {};\nmade.run = function () {};\nmodule.exports = wrap(made);",
    "look.css": "a {}",
  };
  test.each([
    ['import { run } from "./lib"; ask(run)', "lib/shell.ts:1 run"],
    ['import { go as again } from "./lib"; const alias = again; ask(alias)', "lib/shell.ts:1 run"],
    ['import * as lib from "./lib"; ask(lib.shell.run)', "lib/shell.ts:1 run"],
    ['import { tools } from "./lib"; ask(tools.stop)', "lib/shell.ts:2 stop"],
    ['import tools from "./lib/shell"; ask(tools.stop)', "lib/shell.ts:2 stop"],
    ['import { Task } from "./lib"; ask(Task)', "lib/shell.ts:4 Job"],
    ['const { run } = await import("./lib"); ask(run)', "lib/shell.ts:1 run"],
    ['const { run } = require("./old/a"); ask(run)', "old/a.js:1 run"],
    ['ask(require("./old/a").more)', "old/b.js:1 more"],
    ['ask(require("./old/c"))', "old/c.js:1 whole"],
    ['ask(require("./old/b"))', "old/b.js"],
    ['import { exec } from "./lib"; ask(exec)', "library child_process"],
    ['import { hidden } from "./lib"; ask(hidden)', "missing"],
    ['import { stop } from "./lib/shell"; ask(stop)', "missing"],
    ['import { circle } from "./lib"; ask(circle)', "missing"],
    ['import { run } from "./gone"; ask(run)', "missing"],
    ['import { other } from "./lib/open"; ask(other)', "unknown"],
    ['import { given } from "./lib/kinds"; ask(given)', "unknown"],
    ['import { other } from "./old/b"; ask(other)', "unknown"],
    ['import { a } from "./look.css"; ask(a)', "unknown"],
    ['import { run } from "~/lib"; ask(run)', "unknown lib/shell.ts:1 run"],
    ['ask(require("./old/d").run)', "unknown old/d.js:2 null"],
    ["let a = b, b = a; ask(a)", "unknown"],
    ["ask(undeclared)", "unknown"],
  ])("%s", async (text, expected) => {
    expect(await ask("definitionOf", { ...files, "app.ts": text })).toBe(expected);
  });

  test("an enum is not missing", async () => {
    const app = 'import { Kind } from "./lib/kinds"; ask(Kind)';
    expect(await ask("definitionOf", { ...files, "app.ts": app })).not.toBe("missing");
  });

  test("of a barrel's files, only the one that spells the name is parsed", async () => {
    const barrel = { "index.js": 'export * from "./broken";\nexport * from "./a";' };
    const parts = { "broken.js": "export const = ;", "a.js": "export const run = () => {};" };
    const app = { "app.js": 'import { run } from "."; ask(run)' };
    expect(await ask("definitionOf", { ...barrel, ...parts, ...app })).toBe("a.js:1 run");
  });

  test("too long a chain of re-exports is unknown", async () => {
    const { steps } = INDEX_LIMITS;
    const chain = Array.from({ length: steps }, (_, at) => [
      `${at}.js`,
      `export * from "./${at + 1}";`,
    ]);
    const ends = {
      [`${steps}.js`]: "export function run() {}",
      "app.js": 'import { run } from "./0"; ask(run)',
    };
    expect(await ask("definitionOf", { ...Object.fromEntries(chain), ...ends })).toBe("unknown");
  });
});

describe("what a name refers to in Python", () => {
  const files = {
    "src/shop/__init__.py":
      "from . import shell\nfrom .shell import run as go\nfrom .mail import *",
    "src/shop/shell.py": "import subprocess\ndef run(): pass",
    "src/shop/mail.py": "from shop import *\ndef send(): pass",
    "src/shop/db.py": "def query(): pass",
    "loose/part.py": "def work(): pass",
    "src/shop/lazy.py": "def __getattr__(name): pass",
  };
  test.each([
    ["from shop import go\nask(go)", "src/shop/shell.py:2 run"],
    ["from shop import send\nask(send)", "src/shop/mail.py:2 send"],
    ["from shop import shell\nask(shell.run)", "src/shop/shell.py:2 run"],
    ["import shop.db\nask(shop.db.query)", "src/shop/db.py:1 query"],
    ["from shop.db import *\nask(query)", "src/shop/db.py:1 query"],
    ["from shop import db\nask(db)", "src/shop/db.py"],
    ["from shop.shell import subprocess\nask(subprocess.run)", "library subprocess"],
    ["from loose import part\nask(part.work)", "loose/part.py:1 work"],
    ["from loose import other\nask(other)", "unknown"],
    ["from shop import gone\nask(gone)", "missing"],
    ["from shop.lazy import anything\nask(anything)", "unknown"],
  ])("%s", async (text, expected) => {
    expect(await ask("definitionOf", { ...files, "app.py": text })).toBe(expected);
  });
});

const goFile = (body: string) =>
  `package main\nimport ("m/mail"; "os/exec")\ntype App struct { mailer *mail.Mailer; mail.Mailer }\n${body}`;
const GO = {
  "go.mod": "module m",
  "mail/a.go": "package mail\ntype Mailer struct{}\nfunc New() (*Mailer, error) { return open() }",
  "mail/b.go": "package mail\nfunc (o Other) Send() {}\nfunc (m *Mailer) Send() {}\nfunc Send() {}",
  "util.go": "package main\nfunc helper() {}",
};

describe("what a name refers to in Go", () => {
  test.each([
    ["mail.Send", "mail/b.go:4 Send"],
    ["helper", "util.go:2 helper"],
    ["a.mailer.Send", "mail/b.go:3 Send"],
    ["a.Send", "mail/b.go:3 Send"],
    ["exec.Command", "library os/exec"],
    ["mail.Gone", "missing"],
    ["len", "unknown"],
  ])("%s", async (name, expected) => {
    const main = goFile(`func (a *App) run() { ask(${name}) }`);
    expect(await ask("definitionOf", { ...GO, "main.go": main })).toBe(expected);
  });
});

describe("the type of a receiver", () => {
  const script = {
    "mail.ts": [
      "export class Mailer { send() {} }",
      "export class Other { send() {} }",
      "export async function open(): Promise<Mailer> { return pool.take(); }",
      "export const shared = new Mailer();",
    ].join("\n"),
  };
  const inScript = (text: string) => ({
    ...script,
    "app.ts": `import { Mailer, Other, open, shared } from "./mail";\n${text}`,
  });
  test.each([
    "function f(mailer: Mailer | null) { ask(mailer) }",
    "const mailer = new Mailer(); ask(mailer)",
    "const mailer = await open(); ask(mailer)",
    "const make = () => new Mailer(); ask(make())",
    "ask(shared)",
    "class A { constructor(private mailer: Mailer) {} f() { ask(this.mailer) } }",
    "class A { constructor(given: Mailer) { this.mailer = given } f() { ask(this.mailer) } }",
    "class B { mailer = new Other() }\nclass A { mailer = new Mailer(); f() { ask(this.mailer) } }",
    "class B { @Inject() mailer: Mailer }\nclass A extends B { f() { ask(this.mailer) } }",
    "interface Parts { mailer: Mailer }\nfunction f({ mailer: _ }, parts: Parts) { ask(parts.mailer) }",
  ])("in JavaScript: %s", async (text) => {
    expect(await ask("typeOf", inScript(text))).toBe("mail.ts:1 Mailer");
  });

  test.each([
    ["function f(mailer) { ask(mailer) }", "unknown"],
    ["function f(mailer: Mailer | Other) { ask(mailer) }", "unknown"],
    ["let mailer = new Mailer(); mailer = new Other(); ask(mailer)", "unknown"],
    ["class A extends B {}\nclass B extends A { f() { ask(this.mailer) } }", "unknown"],
    ["const again = () => again(); ask(again())", "unknown"],
    ['import { Socket } from "node:net"; ask(new Socket())', "library net"],
  ])("in JavaScript, %s is %s", async (text, expected) => {
    expect(await ask("typeOf", inScript(text))).toBe(expected);
  });

  test("decides between methods of one name", async () => {
    const app = inScript("function f(other: Other) { ask(other.send) }");
    expect(await ask("definitionOf", app)).toBe("mail.ts:2 send");
  });

  test.each([
    "def f(mailer: Optional[Mailer]): ask(mailer)",
    "def f(mailer: 'Mailer' = Depends(make)): ask(mailer)",
    "mailer = Mailer()\nask(mailer)",
    "class A:\n  def __init__(self): self.m = Mailer()\n  def f(self): ask(self.m)",
    "class A:\n  def __init__(self, m: Mailer | None): self.m = m\n  def f(self): ask(self.m)",
    "class A:\n  m: Mailer\n  def f(self): ask(self.m)",
  ])("in Python: %s", async (text) => {
    const files = { "mail.py": "class Mailer: pass", "app.py": `from mail import Mailer\n${text}` };
    expect(await ask("typeOf", files)).toBe("mail.py:1 Mailer");
  });

  test.each([
    "func f(m *mail.Mailer) { ask(m) }",
    "func f() { m := &mail.Mailer{}; ask(m) }",
    "func f() { m, err := mail.New(); ask(m) }",
    "func (a *App) f() { ask(a.mailer) }",
  ])("in Go: %s", async (text) => {
    expect(await ask("typeOf", { ...GO, "main.go": goFile(text) })).toBe("mail/a.go:2 Mailer");
  });
});
