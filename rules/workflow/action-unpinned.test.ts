import { testRule } from "../../test/support/test-rule.js";
import { COMMIT, compositeAction, workflow } from "../../test/support/workflow.js";
import { actionUnpinned } from "./action-unpinned.js";

const using = (...actions: string[]) =>
  workflow("push", ...actions.map((action) => `- uses: ${action}`));
const PINNED = `org/report@${COMMIT} # v2.1.0`;

testRule(actionUnpinned, {
  flagged: {
    "a pin turned into a tag": {
      before: using(PINNED),
      after: using("Org/Report@v2"),
      finds: { line: 6, level: "review" },
    },
    "a pin cut short": {
      before: using(PINNED),
      after: using(`org/report@${COMMIT.slice(0, 7)}`),
      finds: { level: "review" },
    },
    "an image that loses its digest": {
      before: using(`docker://tools:1@sha256:${"ab".repeat(32)}`),
      after: using("docker://tools:1"),
      finds: { level: "review" },
    },
    "a release turned into a branch": {
      before: using("org/report@v2"),
      after: using("org/report@main"),
      finds: { level: "warn" },
    },
    "a tag among pins": {
      before: using(PINNED),
      after: using(PINNED, "org/lint@v1"),
      finds: { line: 7, level: "warn" },
    },
    "a tag inside a composite action": {
      after: { "action.yml": compositeAction("- uses: org/lint@v1") },
      finds: { level: "warn", advisories: ["CVE-2025-30154"] },
    },
  },
  quiet: {
    "a tag that gets pinned": { before: using("org/report@v2"), after: using(PINNED) },
    "a newer tag": { before: using("org/report@v2"), after: using("org/report@v3") },
    "a pinned use that goes while an old tag stays": {
      before: using(PINNED, "org/report@v2"),
      after: using("org/report@v2"),
    },
    "new releases and local actions": {
      after: using("actions/checkout@v4", "org/lint@v1", "./setup"),
    },
  },
});
