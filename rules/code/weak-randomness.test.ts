import { BODY_LINE, file, libraryFunction } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { weakRandomness } from "./weak-randomness.js";

testRule(weakRandomness, {
  flagged: {
    "a generator of Go's own": {
      after: file(
        "a.go",
        'package a\nimport "math/rand"',
        "func NewToken() int { return rand.New(source).Int() }",
      ),
      finds: { level: "review" },
    },
    "a token": {
      after: libraryFunction("const resetToken = Math.random().toString(36);"),
      finds: { level: "review", line: BODY_LINE },
    },
    "a password in Python": {
      after: file(
        "a.py",
        "import random",
        "def generate_password():",
        '    return "".join(random.choices(LETTERS, k=12))',
      ),
      finds: { level: "review" },
    },
    "a string of random characters": {
      after: libraryFunction("while (input--) target += LETTERS[Math.floor(Math.random() * 26)];"),
      finds: { level: "warn" },
    },
  },
  quiet: {
    jitter: {
      after: libraryFunction("const delay = Math.random() * 100;"),
    },
    "a count of tokens": {
      after: libraryFunction("const tokenCount = Math.random() * 100;"),
    },
    "a cryptographic generator": {
      after: libraryFunction("const token = crypto.randomUUID();"),
    },
  },
});
