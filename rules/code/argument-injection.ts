import { flowRule } from "./flow-rule.js";

export const argumentInjection = flowRule({
  id: "code/argument-injection",
  title: "Input can become a command's option",
  level: "review",
  cwe: ["CWE-88"],
  advisories: ["CVE-2025-68144"],
  fix: "Put `--` (for a git revision, `--end-of-options`) before the value, or refuse one that starts with a dash.",
  weaknesses: {
    argument: {
      consequence:
        "A value that starts with a dash is read as an option, and this program has options that write files or run commands.",
      advisoriesFor: ({ source }) => (source === "tool" ? ["CVE-2025-68144"] : []),
    },
  },
});
