import { expect, test } from "@jest/globals";
import { sampleProject } from "../../test/support/project.js";
import { INDEX_LIMITS } from "./limits.js";

const before = {
  "api/main.go": 'package main\nimport "net/http"\nfunc main() { http.HandleFunc("/go", show) }',
  "shop/views.py": '@app.post("/python")\ndef save(): pass',
  "web/app.js": 'cache.get("key");\napp.get("/script", (req, res) => res.end());',
};
const routes = [
  { kind: "request", method: null, path: "/go", file: "api/main.go", line: 3 },
  { kind: "request", method: "POST", path: "/python", file: "shop/views.py", line: 1 },
  { kind: "request", method: "GET", path: "/script", file: "web/app.js", line: 2 },
];

test("lists the routes of every language, on each side", async () => {
  const { base, head } = await sampleProject({ before, after: { "web/app.js": "" } });
  expect(await base.routes()).toEqual({ kind: "all", items: routes });
  expect(await head.routes()).toEqual({ kind: "all", items: routes.slice(0, 2) });
});

test("the same content is a route only where its path makes it one", async () => {
  const text = "export function loader({ request }) {}";
  const { head } = await sampleProject({ before: { "lib/a.js": text, "routes/a.js": text } });
  expect(await head.routes()).toMatchObject({ items: [{ file: "routes/a.js" }] });
});

test("a file that does not parse makes the list unknown", async () => {
  const { head } = await sampleProject({ before: { ...before, "broken.js": "app.get(" } });
  expect(await head.routes()).toMatchObject({ kind: "unknown", guesses: routes });
});

test("among too many files, only the likely ones are parsed", async () => {
  const others = Array.from({ length: INDEX_LIMITS.parsedFiles }, (_, at) => [`a/${at}.js`, ""]);
  const { head } = await sampleProject({ before: { ...Object.fromEntries(others), ...before } });
  expect(await head.routes()).toMatchObject({ kind: "unknown", guesses: routes });
  const inWeb = await head.routes((path) => path.startsWith("web/"));
  expect(inWeb).toEqual({ kind: "all", items: routes.slice(2) });
});
