import { testRule } from "../../test/support/test-rule.js";
import { COMMIT, uses, workflow } from "../../test/support/workflow.js";
import { compromisedAction } from "./compromised-action.js";

const using = (action: string, ...inputs: string[]) => ({
  after: workflow("push", ...uses(action, ...inputs)),
});

testRule(compromisedAction, {
  flagged: {
    "the planted commit": {
      ...using(`tj-actions/changed-files@0e58ed8${COMMIT.slice(7)}`),
      finds: { level: "block" },
    },
    "a tag that was moved": {
      ...using("TJ-Actions/changed-files@v45"),
      finds: { advisories: ["CVE-2025-30066"] },
    },
    "reviewdog's tag": {
      ...using("reviewdog/action-setup@v1"),
      finds: { advisories: ["CVE-2025-30154"] },
    },
    "a tainted Trivy": {
      ...using(`aquasecurity/setup-trivy@${COMMIT}`, "version: v0.69.4"),
      finds: { line: 8 },
    },
  },
  quiet: {
    "a later release": using("tj-actions/changed-files@v46.0.1"),
    "another commit": using(`tj-actions/changed-files@${COMMIT} # v45`),
    "a clean Trivy": using("aquasecurity/trivy-action@0.35.0", "version: v0.69.3"),
    "an old use": {
      before: workflow("pull_request", "- uses: reviewdog/action-setup@v1"),
      ...using("reviewdog/action-setup@v1"),
    },
  },
});
