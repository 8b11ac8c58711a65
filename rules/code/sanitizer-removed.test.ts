import { libraryFunction } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { sanitizerRemoved } from "./sanitizer-removed.js";

testRule(sanitizerRemoved, {
  flagged: {
    "an escape that is unwrapped": {
      before: libraryFunction("target.emit(escapeHtml(input));"),
      after: libraryFunction("target.emit(input);"),
      finds: { cwe: ["CWE-79", "CWE-116"], suggestion: "  target.emit(escapeHtml(input));" },
    },
  },
  quiet: {
    "an escape that moves": {
      before: libraryFunction("target.emit(escapeHtml(input));"),
      after: libraryFunction("input = escapeHtml(input);", "target.emit(input);"),
    },
    "a line that is deleted": {
      before: libraryFunction("target.emit(escapeHtml(input));"),
      after: libraryFunction("target.end();"),
    },
  },
});
