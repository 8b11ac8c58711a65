import { expect } from "@jest/globals";
import {
  BODY_LINE,
  expressRoute,
  file,
  flaskView,
  goHandler,
  libraryFunction,
  mcpTool,
  pythonTool,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { commandInjection } from "./command-injection.js";

testRule(commandInjection, {
  flagged: {
    "double quotes, inside which a shell still runs commands": {
      after: expressRoute("exec(`ls ${JSON.stringify(req.query.dir)}`);"),
      finds: { level: "review" },
    },
    "a query value in a template": {
      after: expressRoute("exec(`git log ${req.query.branch}`);"),
      finds: {
        level: "review",
        line: BODY_LINE,
        cwe: ["CWE-78", "CWE-77"],
        message:
          "The request input `req.query.branch` reaches `exec` unchecked. Whoever controls it can run a command of their own.",
      },
    },
    "a tool argument": {
      after: mcpTool('exec("ls " + name);'),
      finds: { advisories: ["CVE-2025-53107", "CVE-2025-53355"] },
    },
    "arguments with the shell option": {
      after: expressRoute('spawn("ls", [req.body.dir], { shell: true });'),
      finds: { level: "review", line: BODY_LINE },
    },
    "a script for sh -c": {
      after: expressRoute('execFile("sh", ["-c", "ls " + req.body.dir]);'),
      finds: { level: "review", line: BODY_LINE },
    },
    "a request that chooses the program": {
      after: expressRoute("spawn(req.body.command, req.body.args);"),
      finds: { advisories: ["CVE-2025-49596"] },
    },
    "a destructured request": {
      after: file(
        "src/app.js",
        'const cp = require("child_process");',
        'app.get("/a", ({ query }, res) => cp.exec("ls " + query.dir));',
      ),
      finds: { level: "review" },
    },
    "a Next.js route": {
      after: file(
        "app/route.ts",
        'import { execSync } from "child_process";',
        "export async function POST(request: Request) {",
        "  const { dir } = await request.json();",
        "  execSync(`ls ${dir}`);",
        "}",
      ),
      finds: { level: "review", line: 4 },
    },
    "a low-level MCP handler": {
      after: file(
        "src/server.ts",
        'import { execSync } from "child_process";',
        "server.setRequestHandler(CallToolRequestSchema, async (request) => {",
        "  const { name, arguments: args } = request.params;",
        "  execSync(`ls ${args.dir}`);",
        "});",
      ),
      finds: { level: "review" },
    },
    "a check that only logs": {
      after: expressRoute(
        'if (!/^\\w+$/.test(req.query.branch)) console.warn("odd");',
        "exec(`git log ${req.query.branch}`);",
      ),
      finds: { level: "review" },
    },
    "a check of another value": {
      after: expressRoute(
        "if (!/^[\\w-]+$/.test(req.query.branch)) return res.sendStatus(400);",
        "exec(`git log ${req.query.path}`);",
      ),
      finds: { level: "review" },
    },
    "escaping for another purpose": {
      after: expressRoute('exec("ls " + escapeHtml(req.query.dir));'),
      finds: { level: "review" },
    },
    "a removed guard, on the line that held it": {
      before: expressRoute(
        "if (!/^[\\w-]+$/.test(req.query.branch)) return res.sendStatus(400);",
        "exec(`git log ${req.query.branch}`);",
      ),
      after: expressRoute("exec(`git log ${req.query.branch}`);"),
      finds: { level: "block", side: "base", line: BODY_LINE },
    },
    "a guard that no longer leaves": {
      before: expressRoute(
        "if (!/^[\\w-]+$/.test(req.query.branch)) return res.sendStatus(400);",
        "exec(`git log ${req.query.branch}`);",
      ),
      after: expressRoute(
        "if (!/^[\\w-]+$/.test(req.query.branch)) res.sendStatus(400);",
        "exec(`git log ${req.query.branch}`);",
      ),
      finds: { level: "block" },
    },
    "a second value in an old command": {
      before: expressRoute("exec(`git log ${req.query.branch}`);"),
      after: expressRoute("exec(`git log ${req.query.branch} ${req.query.path}`);"),
      finds: { message: expect.stringContaining("req.query.path") },
    },
    "an exported parameter": {
      after: libraryFunction('exec("which " + input);'),
      finds: { level: "warn" },
    },
    "a move from execFile to exec": {
      before: libraryFunction('execFile("which", [input]);'),
      after: libraryFunction('exec("which " + input);'),
      finds: { level: "review" },
    },
    "a new caller of an imported helper": {
      before: file(
        "src/git.js",
        'import { exec } from "node:child_process";',
        "export function log(branch) {",
        '  exec("git log " + branch);',
        "}",
      ),
      after: file(
        "src/app.js",
        'import { log } from "./git.js";',
        'app.get("/log", (req, res) => log(req.query.branch));',
      ),
      finds: {
        level: "review",
        path: "src/app.js",
        line: 2,
        trace: [{ path: "src/app.js" }, { path: "src/app.js" }, { path: "src/git.js", line: 3 }],
      },
    },
    "a new helper and its caller, once": {
      after: {
        ...file(
          "src/git.js",
          'import { exec } from "node:child_process";',
          "export function log(branch) {",
          '  exec("git log " + branch);',
          "}",
        ),
        ...file(
          "src/app.js",
          'import { log } from "./git.js";',
          'app.get("/log", (req, res) => log(req.query.branch));',
        ),
      },
      finds: { level: "review", path: "src/git.js", line: 3 },
    },
    "a helper from another Python module": {
      before: file(
        "shop/disk.py",
        "import os",
        "def usage(folder):",
        '    os.system("du " + folder)',
      ),
      after: flaskView("from shop.disk import usage", 'usage(request.args["folder"])'),
      finds: { level: "review", path: "shop/views.py" },
    },
    "a helper in the same Go package": {
      before: file(
        "api/disk.go",
        "package api",
        'import "os/exec"',
        'func usage(folder string) { exec.Command("sh", "-c", "du "+folder).Run() }',
      ),
      after: goHandler('usage(r.FormValue("folder"))'),
      finds: { level: "review", path: "api/run.go" },
    },
    "a Python tool": {
      after: pythonTool('subprocess.run("ls %s" % name, shell=True)'),
      finds: { level: "review", line: BODY_LINE },
    },
    "a decoded Go body": {
      after: goHandler(
        "var body Job",
        "json.NewDecoder(r.Body).Decode(&body)",
        'exec.Command("bash", "-c", "ls "+body.Dir).Run()',
      ),
      finds: { level: "review" },
    },
    "a script with no extension": {
      after: file(
        "bin/hook",
        "#!/usr/bin/env node",
        'require("http").createServer((req) => require("child_process").exec("ls " + req.url));',
      ),
      finds: { level: "review" },
    },
    "a URL handed to the opener": {
      after: file(
        "src/login.js",
        'import open from "open";',
        "export const login = (url) => open(url);",
      ),
      finds: { advisories: ["CVE-2025-6514"] },
    },
    "a test, as a warning": {
      before: { "test/other.test.js": "" },
      after: file(
        "test/app.test.js",
        'const { exec } = require("child_process");',
        'app.get("/a", (req, res) => exec("ls " + req.query.dir));',
      ),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "lists that are added together": {
      after: flaskView('subprocess.run(["ls", "--"] + [request.args["name"]])'),
    },
    "a list of arguments": {
      after: expressRoute('execFile("git", ["log", "--", req.query.path]);'),
    },
    "a pattern that leaves early": {
      after: expressRoute(
        "if (!/^[\\w-]+$/.test(req.query.branch)) return res.sendStatus(400);",
        "exec(`git log ${req.query.branch}`);",
      ),
    },
    "an allow-list": {
      after: expressRoute(
        'if (!["main", "next"].includes(req.query.branch)) throw new Error("no");',
        "exec(`git log ${req.query.branch}`);",
      ),
    },
    "a lookup in a table": {
      after: expressRoute('const COMMANDS = { a: "ls" };', "exec(COMMANDS[req.query.name]);"),
    },
    "a switch on the value": {
      after: expressRoute(
        'switch (req.query.branch) { case "a": case "b": exec(`git log ${req.query.branch}`); }',
      ),
    },
    "a number": {
      after: expressRoute("exec(`kill ${Number(req.query.pid)}`);"),
    },
    "tool arguments that the schema limits": {
      after: mcpTool("exec(`head -n ${count} ${mode}`);"),
    },
    "what the server knows of the user": {
      after: expressRoute('exec("ls " + req.user.home);'),
    },
    "quoting in Python": {
      after: pythonTool('os.system("ls " + shlex.quote(name) + f" {count}")'),
    },
    "a number in Go": {
      after: goHandler(
        'n, _ := strconv.Atoi(r.FormValue("n"))',
        'exec.Command("sh", "-c", fmt.Sprintf("head -%v", n))',
      ),
    },
    "a database method called exec": {
      after: expressRoute('db.exec("VACUUM"); /a/.exec(req.query.text);'),
    },
    "a private helper that gets constants": {
      after: file(
        "build.js",
        'const { execSync } = require("child_process");',
        'function git(args) { execSync("git " + args); }',
        'git("status");',
      ),
    },
    "a wrapper that runs what it is given": {
      after: libraryFunction("exec(input);"),
    },
    "a renamed variable": {
      before: expressRoute("const a = req.query.a;", 'exec("ls " + a);'),
      after: expressRoute("const folder = req.query.a;", "exec(`ls ${folder}`);"),
    },
    "a guard that moves to a helper": {
      before: expressRoute(
        "if (!/^[\\w-]+$/.test(req.query.branch)) return res.sendStatus(400);",
        "exec(`git log ${req.query.branch}`);",
      ),
      after: expressRoute(
        "assertBranchName(req.query.branch);",
        "exec(`git log ${req.query.branch}`);",
      ),
    },
    "a function that moves to another file": {
      before: file(
        "src/git.js",
        'import { exec } from "node:child_process";',
        "export function log(branch) {",
        '  exec("git log " + branch);',
        "}",
      ),
      after: {
        ...file("src/git.js", 'export { log } from "./history.js";'),
        ...file(
          "src/history.js",
          'import { exec } from "node:child_process";',
          "export function log(branch) {",
          '  exec("git log " + branch);',
          "}",
        ),
      },
    },
  },
});
