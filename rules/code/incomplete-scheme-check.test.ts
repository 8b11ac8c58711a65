import { libraryFunction } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { incompleteSchemeCheck } from "./incomplete-scheme-check.js";

testRule(incompleteSchemeCheck, {
  flagged: {
    "one scheme of three": {
      after: libraryFunction('return !input.startsWith("javascript:");'),
      finds: { level: "warn" },
    },
    "a list that loses a scheme": {
      before: libraryFunction("return /^(javascript|vbscript|data):/.test(input);"),
      after: libraryFunction("return /^(javascript|vbscript):/.test(input);"),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "all three": {
      after: libraryFunction("return /^(javascript|vbscript|data):/.test(input);"),
    },
    "a list of languages": {
      after: libraryFunction('return ["javascript", "python"].includes(input);'),
    },
    "a gap that narrows": {
      before: libraryFunction("return /^javascript:/.test(input);"),
      after: libraryFunction("return /^(javascript|data):/.test(input);"),
    },
  },
});
