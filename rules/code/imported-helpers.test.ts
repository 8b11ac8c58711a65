import { expressRoute, file, flaskView } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { commandInjection } from "./command-injection.js";
import { openRedirect } from "./open-redirect.js";
import { sqlInjection } from "./sql-injection.js";

/** A route that takes `name` from a helper file, which the base already has. */
function routeUsing(name: string, helper: string, ...lines: string[]) {
  return {
    before: file("src/helper.js", 'import { execSync } from "node:child_process";', helper),
    after: expressRoute(`const { ${name} } = require("./helper.js");`, ...lines),
  };
}

const inHelper = { finds: { level: "review", path: "src/app.js" } };
const runsShell = (name: string) =>
  `export function ${name}(dir) { return execSync("ls " + dir); }`;
const LIST = 'exec("ls " + clean(req.query.dir));';
const CHECK_THEN_LIST = ["validateName(req.query.dir);", 'exec("ls " + req.query.dir);'];
const TEST_THEN_LIST = ['if (isSafe(req.query.dir)) exec("ls " + req.query.dir);'];

testRule(commandInjection, {
  flagged: {
    ...Object.fromEntries(
      ["run", "exec", "execute", "query", "get", "redirect"].map((name) => [
        `a helper named ${name}`,
        { ...routeUsing(`${name}: call`, runsShell(name), "call(req.query.dir);"), ...inHelper },
      ]),
    ),
    "a method of an imported object": {
      ...routeUsing(
        "disk",
        'export const cache = { get() {} }, disk = { get: (dir) => execSync("ls " + dir) };',
        "disk.get(req.query.dir);",
      ),
      ...inHelper,
    },
    "a Python helper named run": {
      before: file(
        "shop/disk.py",
        "import os",
        "def run(folder):",
        '    os.system("ls " + folder)',
      ),
      after: flaskView("from shop import disk", 'disk.run(request.args["dir"])'),
      finds: { level: "review", path: "shop/views.py" },
    },
    "a sanitiser that only trims": {
      ...routeUsing("clean", "export const clean = (text) => text.trim();", LIST),
      ...inHelper,
    },
    "a validator that only logs": {
      ...routeUsing(
        "validateName",
        "export function validateName(name) { console.log(name); }",
        ...CHECK_THEN_LIST,
      ),
      ...inHelper,
    },
    "a predicate that always agrees": {
      ...routeUsing("isSafe", "export const isSafe = () => true;", ...TEST_THEN_LIST),
      ...inHelper,
    },
  },
  quiet: {
    "a harmless helper named run": routeUsing(
      "run",
      "export const run = (job) => queue.push(job);",
      "run(req.query.dir);",
    ),
    "a method of another object with the same name": routeUsing(
      "cache",
      'export const cache = new Map(), disk = { get: (dir) => execSync("ls " + dir) };',
      "cache.get(req.query.dir);",
    ),
    "a sanitiser with an ordinary name": routeUsing(
      "tidy",
      'export const tidy = (text) => text.replace(/[^a-z]/g, "");',
      'exec("ls " + tidy(req.query.dir));',
    ),
    "a sanitiser that calls a library": routeUsing(
      "clean",
      "export const clean = (text) => strict(text);",
      LIST,
    ),
    "a validator that throws": routeUsing(
      "validateName",
      "export function validateName(name) { if (!NAMES.has(name)) throw new Error(); }",
      ...CHECK_THEN_LIST,
    ),
    "a predicate that tests": routeUsing(
      "isSafe",
      "export const isSafe = (name) => NAMES.has(name);",
      ...TEST_THEN_LIST,
    ),
  },
});

const QUERY = "export const query = (text, values) => pool.query(text, values);";

testRule(sqlInjection, {
  flagged: {
    "a wrapper of the database, once": {
      ...routeUsing("query", QUERY, "query(`SELECT * FROM a WHERE b = ${req.query.b}`);"),
      ...inHelper,
    },
  },
  quiet: {
    "a bound value through a wrapper": routeUsing(
      "query",
      QUERY,
      'query("SELECT $1", [req.query.b]);',
    ),
  },
});

testRule(openRedirect, {
  flagged: {
    "a helper that does what its name says": {
      ...routeUsing(
        "redirect",
        "export const redirect = (res, to) => res.redirect(to);",
        "redirect(res, req.query.to);",
      ),
      ...inHelper,
    },
  },
  quiet: {
    "a helper named redirect that stays on the site": routeUsing(
      "redirect",
      'export const redirect = (res, id) => res.redirect("/orders/" + id);',
      "redirect(res, req.query.id);",
    ),
  },
});
