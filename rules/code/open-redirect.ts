import { flowRule } from "./flow-rule.js";

export const openRedirect = flowRule({
  id: "code/open-redirect",
  title: "Input chooses where a redirect leads",
  level: "review",
  cwe: ["CWE-601"],
  fix: "Resolve it against this site's address, and redirect only if the origin is unchanged.",
  weaknesses: {
    redirect: { consequence: "A link to this site can then send its reader to any other." },
  },
});
