import { flowRule } from "./flow-rule.js";

export const ssrf = flowRule({
  id: "code/ssrf",
  title: "Input chooses where the server connects",
  level: "review",
  cwe: ["CWE-918"],
  fix: "Parse the URL and compare its host name with a list, or keep the host fixed and add only a path.",
  weaknesses: {
    request: {
      consequence: "Whoever controls it can reach internal services through this server.",
    },
  },
});
