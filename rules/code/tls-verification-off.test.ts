import {
  BODY_LINE,
  file,
  flaskView,
  goHandler,
  libraryFunction,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { tlsVerificationOff } from "./tls-verification-off.js";

testRule(tlsVerificationOff, {
  flagged: {
    Node: {
      after: file("a.js", "const agent = new Agent({ rejectUnauthorized: false });"),
      finds: {
        level: "review",
        suggestion: "const agent = new Agent({ rejectUnauthorized: true });",
      },
    },
    "the environment": {
      after: file("a.js", 'process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";'),
      finds: { level: "review" },
    },
    requests: {
      after: flaskView("requests.get(URL, verify=False)"),
      finds: { level: "review", line: BODY_LINE },
    },
    "an unverified context": {
      after: file("a.py", "import ssl", "context = ssl._create_unverified_context()"),
      finds: { level: "review" },
    },
    Go: {
      after: goHandler("config := &tls.Config{InsecureSkipVerify: true}"),
      finds: { level: "review", line: BODY_LINE },
    },
    "an option that a user must ask for": {
      after: libraryFunction("if (input.insecure) target.rejectUnauthorized = false;"),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "a check that is on": {
      after: file("a.js", "const agent = new Agent({ rejectUnauthorized: true });"),
    },
    "another meaning of verify": {
      after: flaskView("archive.load(verify=False)"),
    },
    "a test": {
      before: { "test/other.test.js": "" },
      after: file("test/a.test.js", "new Agent({ rejectUnauthorized: false });"),
    },
  },
});
