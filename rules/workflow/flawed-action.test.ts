import { testRule } from "../../test/support/test-rule.js";
import { COMMIT, uses, workflow } from "../../test/support/workflow.js";
import { flawedAction } from "./flawed-action.js";

const using = (action: string, ...inputs: string[]) => workflow("push", ...uses(action, ...inputs));
const CLAUDE = "anthropics/claude-code-action";

testRule(flawedAction, {
  flagged: {
    "a step back": {
      before: using(`${CLAUDE}@v1`),
      after: using(`${CLAUDE}@v1.0.73`),
      finds: { fix: "Use 1.0.74 or later." },
    },
    "a commit, by its comment": {
      after: using(`tj-actions/branch-names@${COMMIT} # v8.2.1`),
      finds: { advisories: ["CVE-2025-54416"] },
    },
    "an old Gemini CLI": {
      after: using("google-github-actions/run-gemini-cli@v0", "gemini_cli_version: 0.38.0"),
      finds: { line: 8 },
    },
  },
  quiet: {
    "a tag that follows the fix": { after: using(`${CLAUDE}@v1`) },
    "the fixed release": { after: using(`${CLAUDE}@v1.0.74`) },
    "a step between affected releases": {
      before: using(`${CLAUDE}@v1.0.1`),
      after: using(`${CLAUDE}@v1.0.2`),
    },
  },
});
