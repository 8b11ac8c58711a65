import { expect } from "@jest/globals";
import { testRule } from "../../test/support/test-rule.js";
import { scopeBlock } from "../../test/support/text.js";
import { taskChanged } from "./task-changed.js";

const MAIL = scopeBlock("paths: [src/mail/**]", "forbid: [src/mail/templates/**]");

testRule(taskChanged, {
  flagged: {
    "a maintainer's scope that gained a path and lost a ban": {
      pinned: { task: MAIL },
      task: scopeBlock("paths: [src/mail/**, infra/**]"),
      finds: {
        level: "block",
        message: expect.stringContaining(
          "The maintainer's scope now also allows `infra/**` and no longer forbids `src/mail/templates/**`.",
        ),
      },
    },
    "a self-declared scope that was removed": {
      pinned: { description: MAIL },
      finds: { level: "review" },
    },
    "a new allowance": {
      pinned: { description: scopeBlock("paths: [src/**]") },
      description: scopeBlock("paths: [src/**]", "may: [ci]"),
      finds: { message: expect.stringContaining("now also allows `ci`") },
    },
  },
  quiet: {
    "the same scope": { pinned: { task: MAIL }, task: MAIL },
    "a narrower scope": {
      pinned: { description: scopeBlock("paths: [src/**]") },
      description: scopeBlock(
        "paths: [src/mail/**, src/index.js]",
        "forbid: [src/mail/templates/**]",
      ),
    },
    "a first scope": { pinned: {}, description: MAIL },
    "reworded prose": { pinned: { task: "Cap the delay." }, task: "Cap the delay, please." },
  },
});
