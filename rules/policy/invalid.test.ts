import { testRule } from "../../test/support/test-rule.js";
import { policyInvalid } from "./invalid.js";

const PATH = ".github/remit.yml";

testRule(policyInvalid, {
  flagged: {
    "a misspelt key": {
      after: { [PATH]: "mode: enforce\nfail_on: review\n" },
      finds: { line: 2, fix: "Did you mean `fail-on`?" },
    },
    "text that is not YAML": {
      before: { [PATH]: "mode: enforce\n" },
      after: { [PATH]: "mode: [enforce\n" },
      finds: { level: "block" },
    },
  },
  quiet: {
    "a valid policy": { after: { [PATH]: "Mode: Enforce\n" } },
    "a deleted policy": { before: { [PATH]: "mode: enforce\n" }, after: { [PATH]: null } },
  },
});
