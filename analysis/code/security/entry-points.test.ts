import { expect, test } from "@jest/globals";
import { Document } from "../../../core/document.js";
import { parseProgram } from "../../languages/parse.js";
import { routesOf } from "./entry-points.js";

async function routesIn(path: string, source: string): Promise<string[]> {
  const program = (await parseProgram(new Document(path, source)))!;
  return routesOf(program).map(({ kind, method, path: route, handler, line }) => {
    const name = handler.kind === "function" ? program.nameOf(handler) : program.textOf(handler);
    return `${line} ${kind} ${method} ${route} ${name}`;
  });
}

test.each([
  ["a.js", 'function show() {}\napp.get("/a/:id", auth, show)', ["2 request GET /a/:id show"]],
  [
    "a.js",
    'import * as users from "./u.js"\nrouter.post("/u", users.add)',
    ["2 request POST /u users.add"],
  ],
  ["a.js", 'server.tool("read", { path: z.string() }, () => {})', ["1 tool null read null"]],
  [
    "a.js",
    'add({ name: "read", description: "", parameters, execute() {} })',
    ["1 tool null read execute"],
  ],
  [
    "a.js",
    'socket.on("join", () => {}); socket.on("error", () => {})',
    ["1 message null join null"],
  ],
  ["app/a/route.ts", "export async function DELETE() {}", ["1 request DELETE null DELETE"]],
  [
    "a.ts",
    'import { Put } from "@nestjs/common"\nclass A { @Put(":id") save() {} }',
    ["2 request PUT :id save"],
  ],
  [
    "a.py",
    '@app.route("/a", methods=["GET", "POST"])\n@app.put("/b")\ndef save(): pass\n',
    ["1 request GET /a save", "1 request POST /a save", "2 request PUT /b save"],
  ],
  ["a.py", "@mcp.tool()\ndef read(path): pass\n", ["1 tool null read read"]],
  ["a.py", '@mcp.tool("read")\ndef read(path): pass\n', ["1 tool null read read"]],
  [
    "urls.py",
    'from django.urls import path\nfrom . import views\nurlpatterns = [path("a/", views.show, name="a")]\n',
    ["3 request null a/ views.show"],
  ],
  [
    "a.go",
    'package a\nfunc show() {}\nfunc main() {\nmux.HandleFunc("GET /a", show)\nr.POST("/b", show)\n}',
    ["4 request GET /a show", "5 request POST /b show"],
  ],
])("lists the routes of %s: %s", async (path, source, routes) => {
  expect(await routesIn(path, source)).toEqual(routes);
});

test.each([
  ["a.js", 'const users = await api.post("/users", JSON.stringify(user))'],
  ["a.js", 'api.get("/users", { params })'],
  ["a.js", 'app.get("port"); cache.get("/a", () => {}); worker.on("message", () => {})'],
  ["a.js", "export function loader() {}"],
  ["a.py", 'client.get("/a", headers=headers)\n'],
  ["a.go", 'package a\nfunc f() { res, err := client.Get("/a") }'],
])("finds no route in %s: %s", async (path, source) => {
  expect(await routesIn(path, source)).toEqual([]);
});
