import { expressRoute, file, goHandler, libraryFunction } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { pathPrefixCheck } from "./path-prefix-check.js";

testRule(pathPrefixCheck, {
  flagged: {
    "a bare prefix": {
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "if (!file.startsWith(ROOT)) return res.sendStatus(403);",
        "fs.readFileSync(file);",
      ),
      finds: {
        level: "review",
        suggestion: "  if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);",
      },
    },
    "a separator that is dropped": {
      before: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);",
      ),
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "if (!file.startsWith(ROOT)) return res.sendStatus(403);",
      ),
      finds: { level: "warn" },
    },
    "a path that the system resolved": {
      after: file(
        "a.js",
        "const file = fs.realpathSync.native(name);",
        "if (!file.startsWith(base)) throw new Error();",
      ),
      finds: { level: "warn", line: 2 },
    },
    "a list of folders": {
      after: file(
        "a.js",
        "export const isAllowed = (file) => allowedDirectories.some((dir) => file.startsWith(dir));",
      ),
      finds: { level: "warn" },
    },
    Go: {
      after: goHandler(
        'file := filepath.Join(root, r.FormValue("a"))',
        "if !strings.HasPrefix(file, root) { return }",
        "os.ReadFile(file)",
      ),
      finds: { level: "review" },
    },
  },
  quiet: {
    "a separator": {
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);",
      ),
    },
    "a separator in the constant": {
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "const base = ROOT + path.sep;",
        'if (!file.startsWith(base)) throw new Error("outside");',
      ),
    },
    "a route": {
      after: expressRoute('if (!req.path.startsWith("/api")) return res.sendStatus(403);'),
    },
    "a path that is shortened for display": {
      after: libraryFunction(
        "const file = path.resolve(input);",
        "return file.startsWith(ROOT) ? file.slice(ROOT.length) : file;",
      ),
    },
  },
});
