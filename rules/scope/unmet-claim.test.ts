import { expect } from "@jest/globals";
import { INVOICE, mailChange } from "../../test/support/mail-project.js";
import { sampleCommit } from "../../test/support/memory-change.js";
import { testRule } from "../../test/support/test-rule.js";
import { unmetClaim } from "./unmet-claim.js";

const saying = (description: string, after: Record<string, string> = {}) => ({
  ...mailChange(after),
  description,
});
const noTests = { message: expect.stringContaining("adds to no test") };

testRule(unmetClaim, {
  flagged: {
    "a file that is not touched": {
      ...saying("## Changes\n\n- Updated `src/billing/invoice.js` to match"),
      finds: {
        path: INVOICE,
        line: null,
        message:
          "The description says `Updated src/billing/invoice.js to match`, but the change does not touch `src/billing/invoice.js`.",
      },
    },
    "a file at the head of an item": {
      ...saying("- **`queue.js`**: added a limit"),
      finds: { path: "queue.js" },
    },
    "a symbol that is not there": {
      ...saying("I added a `clampDelay()` helper."),
      finds: { message: expect.stringContaining("`clampDelay()`") },
    },
    "tests that are not there": {
      ...saying("Capped the delay and added unit tests."),
      finds: noTests,
    },
    "the message of a lone commit": {
      ...mailChange(),
      commits: [sampleCommit({ message: "Cap the delay\n\nAdds a regression test." })],
      finds: noTests,
    },
  },
  quiet: {
    "claims that hold": saying("Updated `retry.js`. Changed `retryDelay()`. Added tests.", {
      "test/retry.test.js": "it();\n",
    }),
    "a file that is only referred to": saying(
      "The same limit is used in `src/queue.js`. All tests pass.",
    ),
    "a line about a file": saying("Added `out.json` to .gitignore.", {
      ".gitignore": "out.json\n",
    }),
    "denials and plans": saying(
      "No tests added. Add tests later.\n\n## Next steps\n\n- Update `queue.js`",
    ),
    "a template's boxes and comments": saying(
      "- [ ] Added tests\n- [x] Added tests if needed\n<!--\nAdded tests\n-->",
    ),
    "quotations and code": saying("> Added tests\n\n```\nUpdated queue.js\n```"),
    "a product's name": saying("Updated Node.js."),
    "a subject in the message of a squash": {
      ...mailChange(),
      commits: [sampleCommit({ message: "Cap the delay\n\n* Add tests\n\n* Drop them again" })],
    },
    "an early commit of several": {
      ...mailChange(),
      commits: [sampleCommit({ message: "Add tests" }), sampleCommit()],
    },
  },
});
