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
    "a mistake in a policy whose name has a capital": {
      after: { ".github/Remit.yml": "mode: enforced\n" },
      finds: { path: ".github/Remit.yml", line: 1 },
    },
    "a second policy file": {
      before: { [PATH]: "mode: enforce\n" },
      after: { ".github/remit.yaml": "fail-on: review\n" },
      finds: { path: ".github/remit.yaml", line: null, level: "block" },
    },
  },
  quiet: {
    "a policy that is renamed": {
      before: { ".github/Remit.yaml": "mode: enforce\n" },
      renamed: { [PATH]: ".github/Remit.yaml" },
    },
    "a valid policy": { after: { [PATH]: "Mode: Enforce\n" } },
    "a deleted policy": { before: { [PATH]: "mode: enforce\n" }, after: { [PATH]: null } },
  },
});
