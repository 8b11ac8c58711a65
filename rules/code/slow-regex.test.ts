import {
  BODY_LINE,
  expressRoute,
  file,
  goHandler,
  libraryFunction,
} from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { slowRegex } from "./slow-regex.js";

testRule(slowRegex, {
  flagged: {
    "nested repetition on a request": {
      after: expressRoute("/^(\\w+\\s?)*$/.test(req.query.name);"),
      finds: { level: "review", line: BODY_LINE },
    },
    "alternatives that overlap": {
      after: file("a.js", "const WORD = /^(a|aa)+$/;"),
      finds: { level: "warn" },
    },
    "a quadratic trim of a parameter": {
      after: libraryFunction('return input.replace(/\\s+$/, "");'),
      finds: { level: "warn" },
    },
    Python: {
      after: file("a.py", "import re", 'NAME = re.compile(r"^(?P<word>[a-z]+)+$")'),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "a linear expression": {
      after: expressRoute("/^\\w+(\\s\\w+)*$/.test(req.query.name);"),
    },
    "a quoted string": {
      after: file("a.js", 'const QUOTED = /^"(?:\\\\.|[^"\\\\])*"$/;'),
    },
    "the same in a raw template, whose backslashes stay": {
      after: file("a.js", 'const QUOTED = new RegExp(String.raw`^"(?:\\\\.|[^"\\\\])*"$`);'),
    },
    "input of limited length": {
      after: libraryFunction(
        "if (input.length > 100) return;",
        'return input.replace(/\\s+$/, "");',
      ),
    },
    "an old fault that is edited": {
      before: file("a.js", "const A = /^(a+)+$/;"),
      after: file("a.js", "const A = /^([ab]+)+$/;"),
    },
    "Go, which does not backtrack": {
      after: goHandler('regexp.MustCompile("^(a+)+$")'),
    },
  },
});
