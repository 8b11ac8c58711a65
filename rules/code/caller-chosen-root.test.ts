import { BODY_LINE, mcpTool } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { callerChosenRoot } from "./caller-chosen-root.js";

testRule(callerChosenRoot, {
  flagged: {
    "a root from the arguments": {
      after: mcpTool(
        "const root = path.resolve(name);",
        'const file = path.resolve(root, "a");',
        'if (!file.startsWith(root + path.sep)) throw new Error("outside");',
      ),
      finds: { advisories: ["CVE-2025-59532"] },
    },
    "another spelling of such a setting": {
      after: mcpTool('start({ "sandbox-dir": name });'),
      finds: { level: "review", line: BODY_LINE },
    },
    "a writable root": {
      after: mcpTool("sandbox.start({ writableRoots: [name] });"),
      finds: { level: "review", line: BODY_LINE },
    },
  },
  quiet: {
    "a fixed root": {
      after: mcpTool(
        "const file = path.resolve(ROOT, name);",
        'if (!file.startsWith(ROOT + path.sep)) throw new Error("outside");',
      ),
    },
  },
});
