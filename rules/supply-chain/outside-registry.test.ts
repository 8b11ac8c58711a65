import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { COMMIT } from "../../test/support/workflow.js";
import { outsideRegistry } from "./outside-registry.js";

const ms = (range: string) => ({ "package.json": json({ dependencies: { ms: range } }) });

testRule(outsideRegistry, {
  flagged: {
    "a release swapped for a fork": {
      before: ms("^2.1.2"),
      after: ms("someone/ms"),
      finds: {
        line: 3,
        message:
          "Takes `ms` from `github:someone/ms`, in place of the published package. Whoever controls that address decides what is installed.",
      },
    },
    "another owner's fork": {
      before: ms("github:one/ms"),
      after: ms("github:two/ms"),
      finds: { level: "review" },
    },
    "a commit turned into a branch": {
      before: ms(`one/ms#${COMMIT}`),
      after: ms("one/ms#main"),
      finds: { level: "review" },
    },
    "an alias under an old name": {
      before: ms("^2.1.2"),
      after: ms("npm:other@1"),
      finds: { level: "review" },
    },
    "a wheel by address": {
      after: { "requirements.txt": "six @ https://files.invalid/six.whl\n" },
      finds: { line: 1 },
    },
    "a package that is named twice, once": {
      after: {
        "pyproject.toml":
          '[tool.poetry.dependencies]\nsdk = { git = "https://git.invalid/sdk" }\n[project]\ndependencies = ["sdk @ git+https://git.invalid/sdk"]\n',
      },
      finds: { line: 4 },
    },
    "a Go replacement": {
      after: { "go.mod": "module a\nreplace code.invalid/x => fork.invalid/x v1.0.0\n" },
      finds: { line: 2 },
    },
  },
  quiet: {
    "a workspace": { after: ms("workspace:*") },
    "a newer commit, spelled another way": {
      before: ms(`one/ms#${COMMIT}`),
      after: ms(`git+ssh://git@github.com:one/ms.git#${"a".repeat(40)}`),
    },
    "a return to the registry": { before: ms("one/ms"), after: ms("^2.1.2") },
    "an alias under a new name": { after: ms("npm:other@1") },
    "a local Go replacement": { after: { "go.mod": "replace code.invalid/x => ../x\n" } },
  },
});
