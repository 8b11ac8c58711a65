import { expect, test } from "@jest/globals";
import { SOLVER_LIMITS } from "../../analysis/taint/solver.js";
import { forgetAnalyses } from "../../core/once-per-document.js";
import { limitMemoryBy } from "../../core/memory.js";
import { file } from "../../test/support/code-samples.js";
import { reviewSample } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { commandInjection } from "./command-injection.js";
import { pathTraversal } from "./path-traversal.js";

const EXEC = 'import { exec } from "node:child_process";';
const route = (imports: string, ...body: string[]) =>
  file("src/app.ts", imports, 'app.get("/a", async (req, res) => {', ...body, "});");
const helper = (...lines: string[]) => file("src/help.ts", ...lines);
const SHELL = file("src/shell.ts", EXEC, "export function run(line) { exec(line); }");
const LIST = helper(
  'import { run } from "./shell";',
  'export function list(dir) { run("ls " + dir); }',
);
const LISTING = route('import { list } from "./help";', "list(req.query.dir);");
const at = (path: string, line: number) => ({ level: "review", path, line });
const using = (names: string) => `${EXEC} import { ${names} } from "./help";`;
const BACK_AND_FORTH = {
  before: {
    ...helper(
      'import { odd } from "./odd";',
      "export function even(a, b, n) { return n ? odd(b, a, n - 1) : a; }",
    ),
    ...file(
      "src/odd.ts",
      'import { even } from "./help";',
      "export function odd(a, b, n) { return even(a, b, n); }",
    ),
  },
  after: route(using("even"), 'exec(even("ls", req.query.command, 3));'),
};

testRule(commandInjection, {
  flagged: {
    "two imports in a row, with each step": {
      before: { ...SHELL, ...LIST },
      after: LISTING,
      finds: {
        ...at("src/app.ts", 3),
        trace: [
          { path: "src/app.ts", line: 3, note: "The request input `req.query.dir` enters here." },
          { path: "src/app.ts", line: 3, note: "It is passed to `list`." },
          { path: "src/help.ts", line: 2, note: "It is passed to `run`." },
          { path: "src/shell.ts", line: 2, note: "It reaches `exec`." },
        ],
      },
    },
    "a new sink in a helper that an unchanged route calls": {
      before: {
        ...LISTING,
        ...LIST,
        ...file("src/shell.ts", EXEC, "export function run(line) {}"),
      },
      after: SHELL,
      finds: at("src/shell.ts", 2),
    },
    "a new call between an unchanged route and an unchanged sink": {
      before: { ...LISTING, ...SHELL, ...helper("", "export function list(dir) {", "}") },
      after: helper(
        'import { run } from "./shell";',
        "export function list(dir) {",
        "run(dir);",
        "}",
      ),
      finds: at("src/help.ts", 3),
    },
    "a check that leaves a validator, though its callers are unchanged": {
      before: {
        ...route(using("check"), "check(req.query.dir);", 'exec("ls " + req.query.dir);'),
        ...helper(
          "export function check(dir) {",
          "if (!/^\\w+$/.test(dir)) throw new Error();",
          "}",
        ),
      },
      after: helper("export function check(dir) {", "}"),
      finds: { path: "src/help.ts", message: expect.stringContaining("no longer passes") },
    },
    "the awaited result of an imported function": {
      before: helper("export async function norm(text) { return text.trim(); }"),
      after: route(using("norm"), "exec(await norm(req.query.command));"),
      finds: at("src/app.ts", 3),
    },
    "a callee that fills its argument": {
      before: helper("export function addTo(words, word) { words.push(word); }"),
      after: route(
        using("addTo"),
        'const words = ["ls"];',
        "addTo(words, req.query.dir);",
        'exec(words.join(" "));',
      ),
      finds: at("src/app.ts", 5),
    },
    "a callee that calls its callback": {
      before: helper("export function withText(text, use) { use(text.trim()); }"),
      after: route(using("withText"), "withText(req.query.command, (text) => exec(text));"),
      finds: at("src/app.ts", 3),
    },
    "the right one of two methods with one name": {
      after: route(
        `${EXEC} class Cache { go(key) {} } class Shell { go(line) { exec(line); } }`,
        "new Cache().go(req.query.key);",
        "new Shell().go(req.query.command);",
      ),
      finds: { level: "review", message: expect.stringContaining("req.query.command") },
    },
    "an object that a constructor keeps in a field": {
      before: file(
        "shop/svc.py",
        "import os",
        "class Svc:",
        "    def go(self, line):",
        "        os.system(line)",
      ),
      after: file(
        "shop/views.py",
        "from flask import request",
        "from shop.svc import Svc",
        "class Page:",
        "    def __init__(self):",
        "        self.s = Svc()",
        "    def show(self):",
        '        self.s.go(request.args["command"])',
      ),
      finds: at("shop/views.py", 7),
    },
    "an injected interface, by its implementation": {
      before: {
        ...helper("export interface Runner { start(line: string): void }"),
        ...file(
          "src/local.ts",
          using("Runner"),
          "export class Local implements Runner { start(line: string) { exec(line); } }",
        ),
      },
      after: file(
        "src/jobs.ts",
        'import { Controller, Get, Query } from "@nestjs/common"; import { Runner } from "./help";',
        "@Controller() export class Jobs { constructor(private readonly runner: Runner) {}",
        '@Get() start(@Query("line") line: string) { this.runner.start(line); } }',
      ),
      finds: at("src/jobs.ts", 3),
    },
    "a Go service in a field of what `new` made": {
      before: {
        "go.mod": "module shop",
        ...file(
          "service/all.go",
          'package service\nimport "os/exec"',
          "type Disk struct{}\ntype Group struct{ Disk }\nvar All = new(Group)",
          'func (d *Disk) Size(dir string) { exec.Command("sh", "-c", "du "+dir).Run() }',
        ),
      },
      after: file(
        "api/size.go",
        'package api\nimport ("net/http"; "shop/service")',
        "var disk = service.All.Disk",
        'func Size(w http.ResponseWriter, r *http.Request) { disk.Size(r.FormValue("dir")) }',
      ),
      finds: at("api/size.go", 4),
    },
    "a function that passes its input to the sink only by calling itself": {
      before: helper(
        EXEC,
        "export function walk(next, line) { if (next) walk(null, next); else exec(line); }",
      ),
      after: route(using("walk"), 'walk(req.query.command, "ls");'),
      finds: at("src/app.ts", 3),
    },
    "a result that two files pass back and forth": {
      ...BACK_AND_FORTH,
      finds: at("src/app.ts", 3),
    },
    "the field of a looked-up record that input was stored in": {
      after: route(
        `${EXEC} const jobs = {};`,
        "jobs[id].line = req.query.line;",
        "exec(jobs[other].line);",
      ),
      finds: at("src/app.ts", 4),
    },
    "a tool server whose command a request chooses": {
      after: file(
        "shop/servers.py",
        "from flask import request",
        "from mcp import StdioServerParameters",
        "def connect():",
        '    return StdioServerParameters(command=request.json["command"])',
      ),
      finds: at("shop/servers.py", 4),
    },
    "a wrapper that a model names, though its body shows no shell": {
      before: helper(
        'import { execFile } from "node:child_process";',
        "export function adb(...words) { execFile(binary(), words); }",
      ),
      after: route(using("adb"), 'adb("shell", "am", "start", req.query.url);'),
      finds: at("src/app.ts", 3),
    },
  },
  quiet: {
    "a field that another class has too": {
      after: route(
        `${EXEC} class Note { constructor(cmd) { this.cmd = cmd; } }
         class Job { constructor() { this.cmd = "ls"; } go() { exec(this.cmd); } }`,
        "new Note(req.query.text);",
        "new Job().go();",
      ),
    },
    "another field of a looked-up record": {
      after: route(
        `${EXEC} const jobs = {};`,
        "jobs[id].title = req.query.title;",
        "exec(jobs[id].line);",
        "exec(jobs.get(id).line);",
      ),
    },
    "a Go record that is fetched by input": {
      after: file(
        "api/job.go",
        'package api\nimport ("net/http"; "os/exec")',
        "func Start(w http.ResponseWriter, r *http.Request) {",
        "var job Job",
        'db.First(&job, "name = ?", r.FormValue("name"))',
        "exec.Command(job.Program).Run()",
        "}",
      ),
    },
    "an old flow across files, when its helper is edited": {
      before: { ...LISTING, ...LIST, ...SHELL },
      after: file("src/shell.ts", EXEC, "export function run(line) { log(1); exec(line); }"),
    },
    "an old flow whose sink moves to a new file": {
      before: {
        ...LISTING,
        ...helper(
          EXEC,
          'export function list(dir) { const line = "ls " + dir;',
          "exec(line);",
          "}",
        ),
      },
      after: {
        ...LIST,
        ...file("src/shell.ts", EXEC, "export function run(line) {", "exec(line);", "}"),
      },
    },
    "a check two calls before the sink": {
      before: {
        ...SHELL,
        ...helper(
          'import { run } from "./shell";',
          'export function list(dir) { if (/^\\w+$/.test(dir)) run("ls " + dir); }',
        ),
      },
      after: LISTING,
    },
    "a helper whose result is made of the other call's argument": {
      before: helper("export function tidy(text) { return text.trim(); }"),
      after: route(using("tidy"), "res.json(tidy(req.query.name));", 'exec(tidy(" ls "));'),
    },
  },
});

/** Each file passes its parameter on to the next, and the last one runs it. */
function chainOf(length: number) {
  const links = Array.from({ length }, (_, index) => [
    `src/f${index}.ts`,
    `import { f${index + 1} } from "./f${index + 1}";\nexport function f${index}(a) { f${index + 1}(a); }`,
  ]);
  const last = `${EXEC}\nexport function f${length}(a) { exec(a); }`;
  return {
    before: { ...Object.fromEntries(links), [`src/f${length}.ts`]: last } as Record<string, string>,
    after: route('import { f0 } from "./f0";', "f0(req.query.command);"),
  };
}

test("a flow at the limit of rounds is found", async () => {
  const result = await reviewSample(chainOf(SOLVER_LIMITS.rounds - 1), [commandInjection]);
  expect(result.findings).toMatchObject([at("src/app.ts", 3)]);
  expect(result.unchecked).toEqual([]);
});

test("past the limit, the file is listed as unchecked", async () => {
  const result = await reviewSample(chainOf(SOLVER_LIMITS.rounds), [commandInjection]);
  expect(result.findings).toEqual([]);
  expect(result.unchecked).toMatchObject([
    {
      path: "src/app.ts",
      lacks: ["code"],
      reason:
        "Data was followed only part of the way into other files. It takes more than 12 rounds.",
    },
  ]);
});

test.each(["steps", "stepsInChange"])(
  "past the limit on %s, the file's own flows are reported and it is listed as unchecked",
  async (limit) => {
    const sample = {
      ...chainOf(3),
      after: route(
        `${EXEC} import { f0 } from "./f0";`,
        "f0(req.query.command);",
        "exec(req.query.other);",
      ),
    };
    const whole = await reviewSample(sample, [commandInjection]);
    expect(whole.findings).toMatchObject([at("src/app.ts", 3), at("src/app.ts", 4)]);

    // Code that uses up the real limit would take seconds to follow.
    const usual = { ...SOLVER_LIMITS };
    Object.assign(SOLVER_LIMITS, { [limit]: 10 });
    const cut = await reviewSample(sample, [commandInjection]).finally(() =>
      Object.assign(SOLVER_LIMITS, usual),
    );
    expect(cut.findings).toMatchObject([at("src/app.ts", 4)]);
    expect(cut.unchecked).toMatchObject([
      {
        path: "src/app.ts",
        lacks: ["code"],
        reason: "Data was followed only part of the way into other files. It takes too many steps.",
      },
    ]);
  },
);

test("syntax trees that are freed for memory on the way change no finding", async () => {
  limitMemoryBy(() => {
    forgetAnalyses();
    return true;
  });
  const { findings } = await reviewSample(BACK_AND_FORTH, [commandInjection]).finally(() =>
    limitMemoryBy(() => true),
  );
  expect(findings).toMatchObject([at("src/app.ts", 3)]);
});

test("what is learnt in one review changes no finding of the next", async () => {
  const facts = new Map<string, unknown>();
  const learnt: string[] = [];
  const kept = {
    get: (key: string) => facts.get(key),
    set(key: string, value: unknown) {
      learnt.push(key);
      facts.set(key, JSON.parse(JSON.stringify(value)));
    },
  };
  const barrel = (target: string) => ({
    before: {
      ...SHELL,
      ...file("src/log.ts", "export function run(line) {}"),
      ...file("src/all.ts", `export * from "./${target}";`),
      ...helper('import { run } from "./all";', "export function list(dir) { run(dir); }"),
    },
    after: LISTING,
  });
  const findingsOf = async (target: string, memory?: typeof kept) =>
    (await reviewSample({ ...barrel(target), kept: { data: memory } }, [commandInjection]))
      .findings;

  const cold = await findingsOf("shell");
  expect(cold).toHaveLength(1);
  expect(await findingsOf("shell", kept)).toEqual(cold);
  expect(learnt.splice(0)).not.toHaveLength(0);
  expect(await findingsOf("shell", kept)).toEqual(cold);
  expect(learnt).toEqual([]);
  // Only the barrel differs, so all that is known of the other files is used again.
  expect(await findingsOf("log", kept)).toEqual([]);
  expect(await findingsOf("shell", kept)).toEqual(cold);
});

test("one path that two new helpers use is reported in each", async () => {
  const before = route(
    'import { show, drop } from "./help";',
    "show(req.query.name);",
    "drop(req.query.name);",
  );
  const after = helper(
    'import fs from "node:fs";',
    "export function show(name) { fs.readFileSync(name); fs.readFileSync(name, {}); }",
    "export function drop(name) { fs.unlinkSync(name); }",
  );
  const { findings } = await reviewSample({ before, after }, [pathTraversal]);
  expect(findings).toMatchObject([at("src/help.ts", 2), at("src/help.ts", 3)]);
});
