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
      fixes: {
        javascript:
          "Resolve it with `path.resolve(root, name)`, and refuse it unless it starts with `root + path.sep`.",
        python:
          "Resolve it with `(root / name).resolve()`, and refuse it unless `is_relative_to(root)`.",
        go: "Refuse it unless `filepath.IsLocal(name)`, or open it through `os.OpenRoot(root)`.",
      },
      advisoriesFor: ({ source }) => (source === "tool" ? ["CVE-2025-68145"] : []),
    },
  },
});
