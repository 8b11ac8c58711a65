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
      fixes: {
        javascript:
          "Set `textContent`, or escape the value for HTML. Clean real markup with a sanitiser such as DOMPurify.",
        python: "Escape it with `html.escape`, or pass it to a template as a variable.",
        go: "Escape it with `html.EscapeString`, or pass it to `html/template` as a plain string.",
      },
    },
  },
});
