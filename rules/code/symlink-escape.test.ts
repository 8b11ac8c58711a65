import { expressRoute, mcpTool } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { symlinkEscape } from "./symlink-escape.js";

testRule(symlinkEscape, {
  flagged: {
    "a test of the text alone": {
      after: mcpTool(
        "const file = path.resolve(ROOT, name);",
        'if (!file.startsWith(ROOT + path.sep)) throw new Error("outside");',
        "fs.readFileSync(file);",
      ),
      finds: { level: "warn", advisories: ["CVE-2025-53109"] },
    },
  },
  quiet: {
    "a test of the real path": {
      after: mcpTool(
        "const file = fs.realpathSync(path.resolve(ROOT, name));",
        'if (!file.startsWith(ROOT + path.sep)) throw new Error("outside");',
        "fs.readFileSync(file);",
      ),
    },
    "an HTTP route": {
      after: expressRoute(
        "const file = path.resolve(ROOT, req.query.name);",
        "if (!file.startsWith(ROOT + path.sep)) return res.sendStatus(403);",
        "fs.readFileSync(file);",
      ),
    },
  },
});
