import { flowRule } from "./flow-rule.js";

export const callerChosenRoot = flowRule({
  id: "code/caller-chosen-root",
  title: "A tool's caller chooses its own boundary",
  level: "review",
  cwe: ["CWE-20"],
  advisories: ["CVE-2025-59532"],
  fix: "Fix the root when the server starts, and check the argument against it.",
  weaknesses: {
    boundary: {
      consequence: "It sets the folder that access is confined to, so the model can choose `/`.",
      advisoriesFor: () => ["CVE-2025-59532"],
    },
  },
});
