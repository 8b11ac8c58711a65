import { testRule } from "../../test/support/test-rule.js";
import { WORKFLOW, workflow } from "../../test/support/workflow.js";
import { scriptInjection } from "./script-injection.js";

const TITLE = "${{ github.event.issue.title }}";

testRule(scriptInjection, {
  flagged: {
    "a title in a block script": {
      after: workflow("issues", "- run: |", "    echo start", "", `    echo "${TITLE}"`),
      finds: { path: WORKFLOW, line: 9, level: "block" },
    },
  },
  quiet: {
    "a title passed through env": {
      after: workflow("issues", '- run: echo "$TITLE"', "  env:", `    TITLE: ${TITLE}`),
    },
  },
});
