import { expect } from "@jest/globals";
import { testRule } from "../../test/support/test-rule.js";
import { brokenReference } from "./broken-reference.js";

const says = (text: string) => expect.stringContaining(text);
const NET = "export function retry() {}\nexport function wait() {}\n";
const APP = 'import { retry } from "./net.js";\n\nretry();\n';
const WEB = { "src/net.js": NET, "src/app.js": APP };
const SHOP = { "shop/__init__.py": "", "shop/db.py": "def query():\n    return 1\n" };
const CART = "class Cart:\n    def total(self):\n        return 1\n";
const GO = {
  "go.mod": "module example.invalid/shop\n",
  "db/db.go": "package db\n\nfunc Open() {}\n",
  "db/pool.go": "package db\n\nfunc grow() { Open() }\n",
};
const MOCKED = {
  "src/disk.js": "export function read() {}\n",
  "src/__mocks__/disk.js": "export function read() {}\nexport function setFiles() {}\n",
};
const SETS_FILES = 'import { setFiles } from "./disk.js";\n\nsetFiles();\n';
const TRANSLATES = { "shop/cart.py": 'TITLE = tr("Cart")\n' };

testRule(brokenReference, {
  flagged: {
    "an import of a file that is not there": {
      before: WEB,
      after: { "src/app.js": `import "./coupons.js";\n${APP}` },
      finds: { line: 1, level: "review", message: says("`./coupons.js` names no file") },
    },
    "a misspelt export, on its own line": {
      before: WEB,
      after: { "src/new.js": 'import {\n  wait,\n  retri,\n} from "./net.js";\n' },
      finds: { line: 3, message: says("The nearest name is `retry`") },
    },
    "a re-export of a missing name": {
      before: WEB,
      after: { "src/index.js": 'export { pause } from "./net.js";\n' },
      finds: { path: "src/index.js", line: 1 },
    },
    "an export that is removed under an unchanged file": {
      before: WEB,
      after: { "src/net.js": "export function wait() {}\n" },
      finds: { path: "src/app.js", line: 1, message: says("removes it from `src/net.js`") },
    },
    "a file that is deleted under an unchanged file": {
      before: WEB,
      after: { "src/net.js": null },
      finds: { path: "src/app.js", message: says("deletes or moves `src/net.js`") },
    },
    "an import that is removed while its name is used": {
      before: WEB,
      after: { "src/app.js": "export {};\n\nretry();\n" },
      finds: { line: 3, level: "review" },
    },
    "a name that a host could define, as a warning": {
      before: WEB,
      after: { "src/app.js": `${APP}wait();\n` },
      finds: { line: 4, level: "warn" },
    },
    "a component that is not imported": {
      after: { "src/a.tsx": "export const A = () => <Badge>new</Badge>;\n" },
      finds: { message: says("`Badge`") },
    },
    "what only a module's mock exports, in working code": {
      before: MOCKED,
      after: { "src/app.js": SETS_FILES },
      finds: { message: says("`setFiles` is taken from `src/disk.js`") },
    },
    "a Python name that another file only defines for itself": {
      before: { "shop/boot.py": "tr = str\n" },
      after: TRANSLATES,
      finds: { line: 1, level: "review" },
    },
    "a module that Python never imports": {
      after: { "shop/a.py": "def run():\n    raise exc.Failed()\n" },
      finds: { line: 2, level: "review" },
    },
    "a missing function of a Python module": {
      before: SHOP,
      after: { "shop/a.py": "from shop import db\n\ndb.query()\ndb.update()\n" },
      finds: { line: 4, message: says("`update` is taken from `shop/db.py`") },
    },
    "a method that nothing defines": {
      after: { "cart.py": `${CART}\n    def pay(self):\n        return self.totals()\n` },
      finds: { line: 6, message: says("`Cart` has no member `totals`") },
    },
    "a method that is renamed under its caller": {
      before: {
        "cart.py": CART,
        "pay.py": "from cart import Cart\n\ncart = Cart()\ncart.total()\n",
      },
      after: { "cart.py": CART.replace("total", "amount") },
      finds: { path: "pay.py", line: 4 },
    },
    "a function that is removed from a Go package": {
      before: GO,
      after: { "db/db.go": "package db\n\nfunc Connect() {}\n" },
      finds: { path: "db/pool.go", line: 3 },
    },
    "a missing member of another Go package": {
      before: GO,
      after: {
        "main.go":
          'package main\n\nimport "example.invalid/shop/db"\n\nfunc main() { db.Shut() }\n',
      },
      finds: { path: "main.go", line: 5 },
    },
    "a missing function that a test expects to work": {
      before: WEB,
      after: { "src/a.js": 'import * as net from "./net.js";\nexpect(net.pause).not.toThrow();\n' },
      finds: { line: 2 },
    },
  },
  quiet: {
    "what a test expects to be missing": {
      before: WEB,
      after: {
        "src/a.test.js":
          'import * as net from "./net.js";\nexpect(net.pause).toBeUndefined();\nexpect(() => require("./gone.js")).toThrow();\n',
      },
    },
    "files that are loaded only if they are there": {
      after: {
        "src/a.js":
          'import("./extra.js").catch(ignore);\nif (exists("local.js")) require("./local.js");\n',
      },
    },
    "an import whose error is suppressed": {
      before: SHOP,
      after: {
        "shop/a.py":
          "import contextlib\nwith contextlib.suppress(ImportError):\n    from shop.fast import run\n",
      },
    },
    "a global that a function sets, and a type alias": {
      before: SHOP,
      after: {
        "shop/a.py":
          "type Key = str\ndef start():\n    global pool\n    pool = 1\ndef get():\n    return pool\n",
        "shop/b.py": "from shop.a import Key, pool\n",
      },
    },
    "a library's member in a mixin": {
      after: { "a.py": "class OwnerMixin:\n    def owner(self):\n        return self.request\n" },
    },
    "a library's member in a trait": {
      after: { "A.php": "<?php\ntrait Keyed { function key() { return $this->getKey(); } }\n" },
    },
    "what a Go package exports for its tests": {
      before: { ...GO, "db/export_test.go": "package db\n\nvar Grow = grow\n" },
      after: {
        "db/db_test.go":
          'package db_test\n\nimport "example.invalid/shop/db"\n\nfunc a() { db.Grow() }\n',
      },
    },
    "a Rust macro that is exported from a module": {
      before: {
        "Cargo.toml": '[package]\nname = "shop"\n',
        "src/lib.rs": "mod macros;\nmod web;\n",
        "src/macros.rs": "#[macro_export]\nmacro_rules! shout { () => {} }\n",
        "src/web.rs": "",
      },
      after: { "src/web.rs": "use crate::shout;\n" },
    },
    "what only a module's mock exports": {
      before: MOCKED,
      after: { "src/disk.test.js": SETS_FILES },
    },
    "a global that the host of a Python file gives it": {
      after: { "docs/conf.py": 'if tags.has("draft"):\n    todo = True\n' },
    },
    "a Python global that another file installs": {
      before: { "shop/boot.py": "import builtins\n\nbuiltins.tr = str\n" },
      after: TRANSLATES,
    },
    "a Python global that a linter's settings announce": {
      before: { "ruff.toml": 'builtins = [\n  "env",\n  "tr",\n]\n' },
      after: TRANSLATES,
    },
    "a class that a test has mocked": {
      before: { "src/cart.ts": "export class Cart {}\n" },
      after: {
        "src/cart.test.ts": 'import { Cart } from "./cart.js";\n(Cart as any).mockClear();\n',
      },
    },
    "an import that was broken before": {
      before: { "src/a.js": 'import { a } from "./gone.js";\n' },
      after: { "src/a.js": 'import { a, b } from "./gone.js";\n' },
    },
    "a rename that is carried through": {
      before: WEB,
      after: {
        "src/net.js": NET.replace("retry", "again"),
        "src/app.js": APP.replaceAll("retry", "again"),
      },
    },
    "a file that a build makes": {
      before: { ".gitignore": "built/\n" },
      after: { "src/a.js": 'import "./built/client.js";\n' },
    },
    "a missing file that older code imports too": {
      before: { "src/a.js": 'import "./version.js";\n' },
      after: { "src/b.js": 'import "./version.js";\n' },
    },
    "an optional import": {
      before: SHOP,
      after: {
        "shop/a.py": "try:\n    from shop.fast import run\nexcept ImportError:\n    run = None\n",
      },
    },
    "a submodule": { before: SHOP, after: { "shop/a.py": "from shop import db\n" } },
    "globals, declared names and tests for a name": {
      after: {
        "src/a.ts":
          'declare const build: string;\nenum Kind { A }\nexport const a = [structuredClone(build), Kind.A, typeof host === "object" && host];\n',
      },
    },
    "imports that a build adds": {
      before: { "nuxt.config.ts": "" },
      after: { "stores/a.ts": "export const a = useState();\n" },
    },
    "a name behind a wildcard": { after: { "a.py": "from tkinter import *\n\nTk()\n" } },
    "names that a pattern binds": {
      after: {
        "a.py":
          "def f(a):\n    match a:\n        case [first, *rest]:\n            return first, rest\n",
      },
    },
    "a member from a library's class": {
      after: {
        "a.py":
          "from flask import Flask\n\nclass A(Flask):\n    def go(self):\n        self.run()\n",
      },
    },
    "a member that a mixin expects": {
      before: { "cart.py": CART },
      after: { "a.py": "class Paying:\n    def pay(self):\n        return self.total()\n" },
    },
    "named results, and a package named unlike its path": {
      before: GO,
      after: {
        "db/a.go": "package db\n\nfunc a() (err error) { grow(); return err }\n",
        "db/b.go": 'package db\n\nimport "other.invalid/sdk-v2"\n\nfunc b() { sdk.Run() }\n',
      },
    },
    "a function that moves within its Go package": {
      before: GO,
      after: {
        "db/db.go": "package db\n",
        "db/open.go": "package db\n\n// Opens it.\nfunc Open() { grow() }\n",
      },
    },
    "a fixture": {
      before: { "fixtures/a.js": "" },
      after: { "fixtures/a.js": 'import "./gone.js";\n' },
    },
  },
});
