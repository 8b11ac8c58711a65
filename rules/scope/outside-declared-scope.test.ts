import { expect } from "@jest/globals";
import { testRule } from "../../test/support/test-rule.js";
import { crlf, scopeBlock } from "../../test/support/text.js";
import { outsideDeclaredScope } from "./outside-declared-scope.js";

const RETRY = "src/mail/retry.js";
const INVOICE = "src/billing/invoice.js";
const before = {
  [RETRY]: "one\n",
  [INVOICE]: "one\ntwo\n",
  "src/billing/index.js": "",
  "src/mail/index.js": "",
};
const mail = { before, scope: ["src/mail/**"] };
const inScope = { [RETRY]: "changed\n" };
const drift = { [INVOICE]: "one\nchanged\n" };

testRule(outsideDeclaredScope, {
  flagged: {
    "an edit, at its first changed line": {
      ...mail,
      after: { ...inScope, ...drift },
      finds: {
        path: INVOICE,
        line: 2,
        level: "block",
        message: "Edits `src/billing/invoice.js`, which is outside `src/mail/**`, set by --scope.",
      },
    },
    "a deletion, on the base side": {
      ...mail,
      after: { [INVOICE]: null },
      finds: { path: INVOICE, side: "base", line: 1 },
    },
    "a change of mode alone": {
      ...mail,
      after: { [INVOICE]: { executable: "one\ntwo\n" } },
      finds: { path: INVOICE, line: null },
    },
    "a binary file": {
      ...mail,
      after: { "logo.png": Buffer.from([137, 0, 1]) },
      finds: { line: null },
    },
    "a move out of scope": {
      ...mail,
      renamed: { "src/billing/retry.js": RETRY },
      finds: {
        path: "src/billing/retry.js",
        message: expect.stringContaining("The new path is outside"),
      },
    },
    "a move into scope": {
      ...mail,
      renamed: { "src/mail/invoice.js": INVOICE },
      finds: {
        path: INVOICE,
        side: "base",
        message: expect.stringContaining("The old path is outside"),
      },
    },
    "a block in a task saved with CRLF": {
      before,
      task: crlf(scopeBlock("Paths:", "  - src/mail/")),
      after: drift,
      finds: { path: INVOICE, level: "block" },
    },
    "a self-declared scope, which policy cannot make block": {
      before: { ...before, ".github/remit.yml": "rules: { scope/outside-declared-scope: block }" },
      description: scopeBlock("paths: [src/mail/**]"),
      after: drift,
      finds: { path: INVOICE, level: "review" },
    },
    "a self-declared scope that tries to widen a maintainer's": {
      ...mail,
      description: scopeBlock('paths: ["**"]', "may: [ci]"),
      after: { ".github/workflows/ci.yml": "on: push\n", ...drift },
      finds: [{ level: "block" }, { level: "block" }],
    },
    "a test whose namesake in scope is not its source": {
      ...mail,
      after: { "src/mail/index.js": "changed\n", "test/billing/index.test.js": "new\n" },
      finds: { path: "test/billing/index.test.js" },
    },
    "agent settings in a test folder": {
      ...mail,
      after: { ...inScope, "test/mail/.claude/retry.json": "{}" },
      finds: { path: "test/mail/.claude/retry.json" },
    },
    "a lockfile without its manifest": {
      ...mail,
      after: { ...inScope, "yarn.lock": "new\n" },
      finds: { path: "yarn.lock" },
    },
    "agent instructions under may: docs": {
      before,
      task: scopeBlock("paths: [src/mail/**]", "may: [docs]"),
      after: { "AGENTS.md": "new\n", "README.md": "new\n" },
      finds: { path: "AGENTS.md" },
    },
  },
  quiet: {
    "a change with no declared scope": { before, after: drift },
    "a folder named without a glob": { before, scope: ["./src/mail"], after: inScope },
    "brackets and parentheses in a path": {
      scope: ["app/(admin)/[repo]/**"],
      after: { "app/(admin)/[repo]/.page.tsx": "new\n" },
    },
    "tests and snapshots of a file in scope, changed or not": {
      ...mail,
      after: {
        "test/mail/retry.test.js": "new\n",
        "test/mail/__snapshots__/retry.test.js.snap": "new\n",
        "tests/test_retry.py": "new\n",
      },
    },
    "a test in the folder that mirrors the scope": {
      ...mail,
      after: { ...inScope, "test/mail/backoff.test.js": "new\n" },
    },
    "a changeset and a changelog": {
      ...mail,
      after: { ...inScope, ".changeset/a.md": "new\n", "CHANGELOG.md": "new\n" },
    },
    "a workspace's lockfile with a manifest in scope": {
      scope: ["packages/mail/**"],
      after: { "packages/mail/package.json": "{}", "pnpm-lock.yaml": "new\n" },
    },
    "what may allows": {
      before,
      task: scopeBlock("paths: [src/mail/**]", "may: [dependencies, ci]"),
      after: { "go.mod": "new\n", "go.sum": "new\n", ".github/workflows/ci.yml": "on: push\n" },
    },
    "a block hidden in a comment, quoted, or shown as an example": {
      before,
      task: [
        `<!--\n${scopeBlock("paths: [docs]")}-->\n`,
        "> ```remit\n> paths: [docs]\n> ```\n",
        `\`\`\`\`markdown\n${scopeBlock("paths: [docs]")}\`\`\`\`\n`,
      ].join("\n"),
      after: drift,
    },
  },
});
