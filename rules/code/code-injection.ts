import { flowRule } from "./flow-rule.js";

export const codeInjection = flowRule({
  id: "code/code-injection",
  title: "Input is run as code",
  level: "review",
  cwe: ["CWE-94", "CWE-95"],
  fix: "Parse the value as data, or look it up in a table of allowed operations.",
  weaknesses: {
    code: {
      consequence: "Whoever controls it can run code in this process.",
    },
    template: {
      consequence: "It is compiled as a template, and templates can call code.",
      cwe: ["CWE-1336", "CWE-94"],
      fix: "Keep the template fixed, and pass the value to it as a variable.",
    },
  },
});
