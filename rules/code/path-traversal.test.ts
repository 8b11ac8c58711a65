import {
  BODY_LINE,
  expressRoute,
  file,
  goHandler,
  libraryFunction,
  pythonTool,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { pathTraversal } from "./path-traversal.js";

testRule(pathTraversal, {
  flagged: {
    "a file that GitPython stages": {
      after: pythonTool("repo.index.add([name])"),
      finds: { level: "review", line: BODY_LINE },
    },
    "a joined path, once for all its uses": {
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "if (fs.existsSync(file)) fs.createReadStream(file).pipe(res);",
        "fs.unlinkSync(file);",
      ),
      finds: { level: "review", line: BODY_LINE + 1 },
    },
    "a removed containment test": {
      before: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);",
        "fs.readFileSync(file);",
      ),
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "fs.readFileSync(file);",
      ),
      finds: { side: "base", line: BODY_LINE + 1 },
    },
    "a helper that loses its test": {
      before: file(
        "src/app.js",
        'const fs = require("fs"); const path = require("path");',
        "function safePath(name) {",
        "  const file = path.resolve(ROOT, name);",
        '  if (!file.startsWith(ROOT + path.sep)) throw new Error("outside");',
        "  return file;",
        "}",
        'app.get("/a", (req, res) => res.json(fs.readFileSync(safePath(req.query.name))));',
      ),
      after: file(
        "src/app.js",
        'const fs = require("fs"); const path = require("path");',
        "function safePath(name) {",
        "  const file = path.resolve(ROOT, name);",
        "  return file;",
        "}",
        'app.get("/a", (req, res) => res.json(fs.readFileSync(safePath(req.query.name))));',
      ),
      finds: { level: "review" },
    },
    "a test of a path that is not resolved": {
      after: expressRoute(
        'const file = ROOT + "/" + req.query.name;',
        "if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);",
        "fs.readFileSync(file);",
      ),
      finds: { level: "review" },
    },
    "one pass that strips ../": {
      after: expressRoute(
        'fs.readFileSync(path.join(ROOT, req.query.name.replace(/\\.\\.\\//g, "")));',
      ),
      finds: { level: "review" },
    },
    "pathlib in a tool": {
      after: pythonTool('return (Path("notes") / name).read_text()'),
      finds: { advisories: ["CVE-2025-68145"] },
    },
    Go: {
      after: goHandler('os.ReadFile(filepath.Join("data", r.URL.Query().Get("name")))'),
      finds: { level: "review", line: BODY_LINE },
    },
    "an archive entry": {
      after: file(
        "src/unzip.js",
        'const fs = require("fs");',
        'zip.on("entry", (entry) => entry.pipe(fs.createWriteStream("out/" + entry.path)));',
      ),
      finds: { level: "review" },
    },
    "a zip entry in Go": {
      after: file(
        "unzip.go",
        "package a",
        'import ("archive/zip"; "os"; "path/filepath")',
        "func unzip(src, dest string) {",
        "r, _ := zip.OpenReader(src)",
        "for _, f := range r.File { os.Create(filepath.Join(dest, f.Name)) }",
        "}",
      ),
      finds: { level: "review" },
    },
    "a library that loses its check": {
      before: libraryFunction(
        'if (input.includes("..")) throw new Error("no");',
        "return fs.readFileSync(input);",
      ),
      after: libraryFunction("return fs.readFileSync(input);"),
      finds: { level: "review" },
    },
  },
  quiet: {
    "an addition to a search index": {
      after: pythonTool("index.add(name)", "store.index.remove(name)"),
    },
    "a Go prefix that ends in a separator": {
      after: goHandler(
        'file := filepath.Join("data", r.FormValue("name"))',
        'if !strings.HasPrefix(file, "data"+string(os.PathSeparator)) { return }',
        "os.ReadFile(file)",
      ),
    },
    "a containment test": {
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);",
        "fs.readFileSync(file);",
      ),
    },
    "a helper that tests": {
      after: file(
        "src/app.js",
        'const fs = require("fs"); const path = require("path");',
        "function safePath(name) {",
        "  const file = path.resolve(ROOT, name);",
        '  if (!file.startsWith(ROOT + path.sep)) throw new Error("outside");',
        "  return file;",
        "}",
        'app.get("/a", (req, res) => res.json(fs.readFileSync(safePath(req.query.name))));',
      ),
    },
    "a relative path test": {
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "const relative = path.relative(ROOT, file);",
        'if (relative.startsWith("..") || path.isAbsolute(relative)) return;',
        "fs.readFileSync(file);",
      ),
    },
    "a base name": {
      after: expressRoute("fs.readFileSync(path.join(ROOT, path.basename(req.query.name)));"),
    },
    "a root for sendFile": {
      after: expressRoute("res.sendFile(req.query.name, { root: ROOT });"),
    },
    "input as the content": {
      after: expressRoute('fs.writeFileSync("log.txt", req.body.text);'),
    },
    "a path from a stored record": {
      after: expressRoute(
        "const row = await db.find(req.params.id);",
        "fs.readFileSync(row.path);",
      ),
    },
    is_relative_to: {
      after: pythonTool(
        "file = (ROOT / name).resolve()",
        "if not file.is_relative_to(ROOT):",
        "    raise ValueError(name)",
        "return file.read_text()",
      ),
    },
    IsLocal: {
      after: goHandler(
        'name := r.FormValue("name")',
        "if !filepath.IsLocal(name) { return }",
        "os.ReadFile(name)",
      ),
    },
    "a library that opens its argument": {
      after: libraryFunction("return fs.readFileSync(input);"),
    },
  },
});
