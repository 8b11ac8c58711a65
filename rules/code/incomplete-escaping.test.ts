import { libraryFunction } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { incompleteEscaping } from "./incomplete-escaping.js";

testRule(incompleteEscaping, {
  flagged: {
    "the first quote only": {
      after: libraryFunction('return input.replace("<", "&lt;");'),
      finds: { suggestion: '  return input.replaceAll("<", "&lt;");' },
    },
    "one pass over ../": {
      after: libraryFunction('return input.replace(/\\.\\.\\//g, "");'),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "every match": {
      after: libraryFunction('return input.replace(/</g, "&lt;");'),
    },
    "an ordinary replacement": {
      after: libraryFunction('return input.replace("-", " ");'),
    },
    "a loop until none is left": {
      after: libraryFunction('while (input.includes("../")) input = input.replace("../", "");'),
    },
  },
});
