import { flowRule } from "./flow-rule.js";

export const pathTraversal = flowRule({
  id: "code/path-traversal",
  title: "Input chooses a file's path",
  level: "review",
  cwe: ["CWE-22"],
  advisories: ["CVE-2025-68145"],
  fix: "Resolve the path, and refuse it unless it is inside the intended folder.",
  weaknesses: {
    path: {
      consequence: "With `..` or an absolute path it can name a file outside the intended folder.",
      advisoriesFor: ({ source }) => (source === "tool" ? ["CVE-2025-68145"] : []),
    },
  },
});
