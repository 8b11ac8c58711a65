import { libraryFunction, pythonTool } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { emptyAllowList } from "./empty-allow-list.js";

testRule(emptyAllowList, {
  flagged: {
    "a test of the length first": {
      after: libraryFunction(
        'if (allowedHosts.length > 0 && !allowedHosts.includes(input)) throw new Error("no");',
      ),
      finds: { advisories: ["CVE-2025-66479"] },
    },
    "an early yes": {
      after: pythonTool("if not allowed_domains:", "    return True"),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "an empty list that refuses": {
      after: libraryFunction(
        'if (allowedHosts.length === 0 || !allowedHosts.includes(input)) throw new Error("no");',
      ),
    },
    "a filter": {
      after: libraryFunction("if (tags.length > 0 && !tags.includes(input)) return;"),
    },
  },
});
