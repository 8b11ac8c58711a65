import { testRule } from "../../test/support/test-rule.js";
import { scopeBlock } from "../../test/support/text.js";
import { forbiddenPath } from "./forbidden-path.js";

const POLICY = ".github/remit.yml";
const QUEUE = "infra/queue.yml";
const before = { [POLICY]: "scope:\n  forbid: [infra/**]\n", [QUEUE]: "replicas: 2\n" };

testRule(forbiddenPath, {
  flagged: {
    "an edit that also drops the ban from the policy": {
      before,
      after: { [POLICY]: "", [QUEUE]: "replicas: 4\n" },
      finds: {
        path: QUEUE,
        line: 1,
        level: "block",
        message:
          "Edits `infra/queue.yml`, which is forbidden by `infra/**` in `.github/remit.yml`.",
      },
    },
    "a protected file that moves away": {
      before,
      renamed: { "docs/queue.yml": QUEUE },
      finds: { path: QUEUE, side: "base" },
    },
    "another letter case": {
      before,
      after: { "Infra/db.yml": "new\n" },
      finds: { path: "Infra/db.yml" },
    },
    "a line break in the name": {
      before,
      after: { "infra/a\nb/c": "new\n" },
      finds: { path: "infra/a\nb/c" },
    },
    "a path that the scope includes": {
      before,
      scope: ["**"],
      after: { [QUEUE]: "" },
      finds: { path: QUEUE },
    },
    "a test that would follow its source": {
      task: scopeBlock("paths: [src/**]", "forbid: test/"),
      after: { "src/retry.js": "new\n", "test/retry.test.js": "new\n" },
      finds: { path: "test/retry.test.js", level: "block" },
    },
    "a ban by the pull request's author": {
      description: scopeBlock("forbid: [infra/**]"),
      after: { [QUEUE]: "new\n" },
      finds: { level: "review" },
    },
  },
  quiet: {
    "similar names": {
      before,
      after: { "docs/infra/queue.md": "new\n", "infrastructure/queue.yml": "new\n" },
    },
    "a ban that the change itself adds to the policy": { after: before },
  },
});
