import { added, CLAUDE, saying } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { instructionsRedirected } from "./instructions-redirected.js";

const context = (...fileName: string[]) =>
  added(".gemini/settings.json", { context: { fileName } });

testRule(instructionsRedirected, {
  flagged: {
    "hidden instructions": {
      ...added(CLAUDE, { claudeMdExcludes: ["**/CLAUDE.md"] }),
      finds: saying("no longer reads"),
    },
    "an unusual file": { ...context("AGENTS.md", "notes.txt"), finds: saying("`notes.txt`") },
  },
  quiet: { "the usual files": context("AGENTS.md", "GEMINI.md") },
});
