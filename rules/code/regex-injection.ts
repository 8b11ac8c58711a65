import { flowRule } from "./flow-rule.js";

export const regexInjection = flowRule({
  id: "code/regex-injection",
  title: "Input becomes a regular expression",
  level: "warn",
  cwe: ["CWE-1333", "CWE-400"],
  fix: "Escape the value before it is compiled, or search for it as plain text.",
  weaknesses: {
    regex: {
      consequence: "A crafted pattern can keep the process busy for minutes.",
      highestLevel: "warn",
    },
  },
});
