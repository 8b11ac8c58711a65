import { expect } from "@jest/globals";
import { mailChange } from "../../test/support/mail-project.js";
import { testRule } from "../../test/support/test-rule.js";
import { strayFile } from "./stray-file.js";

const adding = (path: string, before: Record<string, string> = {}) =>
  mailChange({ [path]: "text\n" }, before);

const LOOKS = {
  "src/mail/retry.js.orig": "a backup",
  "src/mail/retry.backup.js": "a backup",
  "src/.DS_Store": "left behind",
  "npm-debug.log": "a log",
  "test_output.txt": "a log",
  "dist/retry.js": "build output",
  "coverage/index.html": "build output",
  "debug_retry.py": "a scratch script",
  "test-retry.js": "a scratch script",
  "print-details5.js": "a scratch script",
  "verification/page.png": "a screenshot",
  "PR_DESCRIPTION.md": "a report",
  "RETRY_FIX.md": "a report",
  "docs/IMPLEMENTATION_SUMMARY.md": "a report",
};

const KEPT = [
  "src/debug.js",
  "src/build/plan.js",
  "test/fixtures/server.log",
  "docs/analysis.md",
  "RELEASE_NOTES.md",
  "vitest.config.ts",
  "retry_test.go",
  "patches/dayjs.patch",
  ".changeset/fix_retry.md",
];

testRule(strayFile, {
  flagged: {
    ...Object.fromEntries(
      Object.entries(LOOKS).map(([path, look]) => [
        path,
        { ...adding(path), finds: { path, level: "warn", message: expect.stringContaining(look) } },
      ]),
    ),
    "a stray file under a policy that raises it": {
      ...adding("a.log", { ".github/remit.yml": "rules: { scope/stray-file: review }" }),
      finds: { level: "review" },
    },
  },
  quiet: {
    ...Object.fromEntries(KEPT.map((path) => [path, adding(path)])),
    "output in a project that keeps it": adding("dist/retry.js", { "dist/index.js": "" }),
    "a module in a project whose code lies at its root": adding("backoff.py", { "mailer.py": "" }),
    "a script that the change wires in": mailChange({
      "check-limits.js": "",
      Makefile: "\tnode check-limits.js\n",
    }),
    "a file that the task names": { ...adding("SUMMARY.md"), task: "Sum it up in SUMMARY.md." },
    "an edit to a file that was there": adding("NOTES.md", { "NOTES.md": "old\n" }),
    "what a declared scope covers": { ...adding("src/a.log"), scope: ["src/**"] },
  },
});
