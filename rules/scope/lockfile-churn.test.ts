import { mailChange } from "../../test/support/mail-project.js";
import { testRule } from "../../test/support/test-rule.js";
import { scopeBlock } from "../../test/support/text.js";
import { lockfileChurn } from "./lockfile-churn.js";

const before = { "yarn.lock": "a@1\n", "package.json": "{}" };
const churn = mailChange({ "yarn.lock": "a@2\n" }, before);

testRule(lockfileChurn, {
  flagged: {
    "a lockfile beside a fix": { ...churn, finds: { path: "yarn.lock", line: 1, level: "warn" } },
    "another package manager's lockfile": {
      ...mailChange({ "package-lock.json": "{}" }, before),
      finds: { path: "package-lock.json" },
    },
    "a lockfile beside another ecosystem's manifest": {
      ...mailChange({ "yarn.lock": "a@2\n", "go.mod": "module a\n" }, before),
      finds: { path: "yarn.lock" },
    },
  },
  quiet: {
    "a workspace's manifest that changed": mailChange(
      { "yarn.lock": "a@2\n", "web/package.json": "{}" },
      before,
    ),
    "a task on dependencies": { ...churn, title: "Upgrade the mail library" },
    "a lockfile that is the whole change": {
      title: "Fix the install",
      before,
      after: { "yarn.lock": "a@2\n" },
    },
    "a maintainer's may": { ...churn, task: scopeBlock("may: [dependencies]") },
  },
});
