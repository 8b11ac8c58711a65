import { expect, test } from "@jest/globals";
import { expressRoute, file, flaskView } from "../../test/support/code-samples.js";
import { reviewSample } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { commandInjection } from "./command-injection.js";

const SHELL = [
  'import { execSync } from "node:child_process";',
  'export function list(dir) { return execSync("ls " + dir); }',
  'export class Disk { size(dir) { return execSync("du " + dir); } }',
  "export class Cache { size(dir) { return 0; } }",
  "export const openDisk = () => new Disk();",
];
const routeWith = (specifier: string, call: string) =>
  expressRoute(`const tools = await import("${specifier}");`, `${call}(req.query.dir);`);
const reaches = (path: string) => ({
  level: "review",
  message: expect.stringContaining(`in \`${path}\``),
});

const GO_DISK = {
  "go.mod": "module shop\nreplace example.invalid/disk => ./libs/files",
  "libs/files/new.go": "package disk\ntype Disk struct{}\nfunc New() *Disk { return &Disk{} }",
  ...file(
    "libs/files/size.go",
    'package disk\nimport "os/exec"',
    "func (c Cache) Size(dir string) {}",
    'func (d *Disk) Size(dir string) { exec.Command("sh", "-c", "du "+dir).Run() }',
  ),
};

testRule(commandInjection, {
  flagged: {
    "a helper behind a barrel, under another name": {
      before: {
        ...file("src/lib/shell.js", ...SHELL),
        "src/lib/index.js": 'export * from "./inner.js";',
        "src/lib/inner.js": 'export * from "./index.js";\nexport { list as show } from "./shell";',
      },
      after: routeWith("./lib", "tools.show"),
      finds: reaches("src/lib/shell.js"),
    },
    "a helper behind an alias": {
      before: {
        ...file("shared/shell.js", ...SHELL),
        "jsconfig.json": '{ "compilerOptions": { "paths": { "@tools": ["./shared/shell"] } } }',
      },
      after: routeWith("@tools", "tools.list"),
      finds: reaches("shared/shell.js"),
    },
    "a helper in a workspace package": {
      before: {
        ...file("packages/run/src/index.ts", ...SHELL),
        "packages/run/package.json": '{ "name": "@shop/tools", "main": "dist/index.js" }',
        "package.json": '{ "workspaces": ["packages/*"] }',
      },
      after: routeWith("@shop/tools", "tools.list"),
      finds: reaches("packages/run/src/index.ts"),
    },
    "a method of what a factory returns": {
      before: file("src/shell.js", ...SHELL),
      after: routeWith("./shell.js", "tools.openDisk().size"),
      finds: reaches("src/shell.js"),
    },
    "a Python method behind a package's __init__": {
      before: {
        "src/tools/__init__.py": "from .disk import *",
        ...file(
          "src/tools/disk.py",
          "import os",
          "class Cache:\n    def size(self, folder): pass",
          'class Disk:\n    def size(self, folder): os.system("du " + folder)',
        ),
      },
      after: flaskView("from tools import Disk", "disk = Disk()", 'disk.size(request.args["dir"])'),
      finds: reaches("src/tools/disk.py"),
    },
    "a Go method in a replaced module": {
      before: GO_DISK,
      after: file(
        "api/run.go",
        'package api\nimport ("net/http"; "example.invalid/disk")',
        'func Run(w http.ResponseWriter, r *http.Request) { disk.New().Size(r.FormValue("dir")) }',
      ),
      finds: reaches("libs/files/size.go"),
    },
  },
  quiet: {
    "a method of the same name in another class": {
      before: file("src/shell.js", ...SHELL),
      after: routeWith("./shell.js", "new tools.Cache().size"),
    },
    "a dependency that is named like a file of the repository": {
      before: {
        ...file("src/shell.js", ...SHELL),
        "package.json": '{ "dependencies": { "shell": "1" } }',
      },
      after: routeWith("shell", "tools.list"),
    },
  },
});

test("a helper that does not parse is unread", async () => {
  const before = { "src/shell.js": "export function list(" };
  const after = routeWith("./shell.js", "tools.list");
  const { unread } = await reviewSample({ before, after }, [commandInjection]);
  expect(unread).toMatchObject([{ path: "src/shell.js" }]);
});
