import { rewritten, together } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { suppressionAdded } from "./suppression-added.js";

const IGNORED = "total(); // eslint-disable-line no-undef\n";

testRule(suppressionAdded, {
  flagged: {
    "several in a file, once": {
      ...rewritten("a.ts", "a();\n", "// @ts-nocheck\n/* istanbul ignore next */\na();\n"),
      finds: {
        line: 1,
        level: "warn",
        message:
          "Adds 2 suppressions: `@ts-nocheck` and `istanbul ignore next`. `@ts-nocheck` switches a check off for the whole file.",
      },
    },
    "a second of the same": {
      ...rewritten("a.js", IGNORED, `${IGNORED}b(); // eslint-disable-line no-undef\n`),
      finds: { line: 2 },
    },
    "a new file that calls itself generated": {
      after: { "a.ts": "// @generated\n/* eslint-disable */\n" },
      finds: { line: 2 },
    },
    Python: { after: { "a.py": "a = b  # type: ignore[misc]\n" }, finds: { line: 1 } },
    "each of Python's extensions": {
      after: { "a.pyi": "a: B  # noqa\n", "b.pyw": "a = b  # noqa\n" },
      finds: [{ path: "a.pyi" }, { path: "b.pyw" }],
    },
    Go: { after: { "a.go": "package a\nvar b = c() //nolint:errcheck\n" }, finds: { line: 2 } },
  },
  quiet: {
    "a string": { after: { "a.js": 'hint("// @ts-ignore");', "a.py": 'hint = "# noqa"\n' } },
    "an edit to a line that had one": rewritten("a.js", IGNORED, IGNORED.replace("total", "sum")),
    "a move to another file": together(rewritten("a.js", `a();\n${IGNORED}`, "a();\n"), {
      after: { "b.js": IGNORED },
    }),
    "an expected error in a test": rewritten(
      "a.test.ts",
      "add(1);\n",
      "// @ts-expect-error\nadd();\n",
    ),
    "generated code": rewritten("a.ts", "// @generated\n", "// @generated\n/* eslint-disable */\n"),
  },
});
