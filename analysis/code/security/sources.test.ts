import { expect, test } from "@jest/globals";
import { Document } from "../../../core/document.js";
import { parseProgram } from "../../languages/parse.js";
import { sourceAt } from "./sources.js";

/** The kind of source that the last node with this text is. */
async function kindOf(path: string, source: string, text: string) {
  const program = (await parseProgram(new Document(path, source)))!;
  const nodes = program.nodes.filter((node) => program.textOf(node) === text);
  expect(nodes).not.toEqual([]);
  return nodes.map((node) => sourceAt(program, node)).findLast(Boolean)?.kind ?? null;
}

const go = (source: string) => `package a\n${source}\n`;

test.each([
  ["a.js", "function f(req) { req.query }", "req.query", "request"],
  ["a.js", "function f(req) { req.user }", "req.user", null],
  ["a.js", "function f(ctx, next) { ctx.query }", "ctx.query", "request"],
  ["a.js", "function f(ctx) { ctx.query }", "ctx.query", null],
  ["a.js", "function f(c) { c.req.text() }", "c.req.text()", "request"],
  ["a.js", "function f(c) { c.text() }", "c.text()", "stored"],
  ["a.js", 'app.get("/", (r) => r.body)', "r.body", "request"],
  ["a.ts", "function f(r: express.Request) { r.body }", "r.body", "request"],
  ["a.ts", "function f(r: Readonly<Request>) { r.body }", "r.body", "request"],
  ["a.ts", "function f(req: Job) { req.body }", "req.body", null],
  ["a.ts", "class A { f(@Body() b) {} }", "b", "request"],
  [
    "app/a/page.tsx",
    "export default function P(p) { p.searchParams }",
    "p.searchParams",
    "request",
  ],
  ["lib/page.tsx", "export default function P(p) { p.searchParams }", "p.searchParams", null],
  ["a.js", "export function GET(r, { params }) {}", "{ params }", "request"],
  ["a.js", "window.location.hash", "window.location.hash", "page"],
  ["a.js", "new URL(location).searchParams", "new URL(location).searchParams", "page"],
  ["a.js", "new URL(base).searchParams", "new URL(base).searchParams", null],
  ["a.js", 'ws.on("message", (data) => {})', "data", "message"],
  ["a.js", 'worker.on("message", (data) => {})', "data", "local"],
  ["a.js", 'zip.on("entry", (item) => {})', "item", "archive"],
  ["a.js", "context.payload.issue.title", "context.payload.issue.title", "message"],
  ["a.js", 'require("fs").readFile(a, (e, text) => {})', "text", "stored"],
  ["a.js", "export function f() { arguments }", "arguments", "parameter"],
  ["a.py", "def f(request): request.GET\n", "request.GET", "request"],
  ["a.py", "from flask import request as r\nr.args\n", "r.args", "request"],
  ["a.py", '@app.get("/<name>")\ndef f(name): pass\n', "name", "request"],
  ["a.py", '@app.get("/<int:name>")\ndef f(name): pass\n', "name", "parameter"],
  ["a.py", '@app.get("/")\ndef f(db=Depends(a)): pass\n', "db=Depends(a)", "parameter"],
  ["a.py", "@mcp.tool()\ndef f(c: Context): pass\n", "c: Context", "parameter"],
  ["a.py", "@mcp.tool()\ndef f(n: Optional[int]): pass\n", "n: Optional[int]", null],
  ["a.py", "def _f(name): pass\n", "name", "local"],
  ["a.go", go("func f(w http.ResponseWriter, r *http.Request) { use(r.URL) }"), "r.URL", "request"],
  ["a.go", go("func f(r *http.Request) { use(r.URL) }"), "r.URL", null],
  ["a.go", go("func f(c *gin.Context) { use(c.Request.URL) }"), "c.Request.URL", "request"],
  ["a.go", go("func f(c *gin.Context) { c.BindJSON(&body) }"), "&body", "request"],
  ["a.go", go("func f(r *mcp.CallToolRequest, in Input) {}"), "in Input", "tool"],
  ["a.go", go("func f(r *mcp.CallToolRequest, in *Store) {}"), "in *Store", "local"],
  ["a.go", go("func f(z *zip.File) {}"), "z *zip.File", "archive"],
])("in %s, %s: %s is %s", async (path, source, text, kind) => {
  expect(await kindOf(path, source, text)).toBe(kind);
});
