import { flowRule } from "./flow-rule.js";

export const xss = flowRule({
  id: "code/xss",
  title: "Input becomes part of a page",
  level: "review",
  cwe: ["CWE-79"],
  fix: "Escape the value for HTML, or render it through a template that does.",
  weaknesses: {
    html: {
      consequence: "Markup in it can run a script in the reader's browser.",
    },
  },
});
