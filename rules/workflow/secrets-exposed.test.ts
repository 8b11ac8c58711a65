import { testRule } from "../../test/support/test-rule.js";
import { WORKFLOW, workflow } from "../../test/support/workflow.js";
import { secretsExposed } from "./secrets-exposed.js";

const calling = (callee: string) => ({
  after: { [WORKFLOW]: `on: push\njobs:\n  a:\n    uses: ${callee}\n    secrets: inherit\n` },
});

testRule(secretsExposed, {
  flagged: {
    "all secrets in a variable": {
      after: workflow("push", "- run: ./report.sh", "  env:", "    DATA: ${{ toJson(secrets) }}"),
      finds: { line: 8 },
    },
    "all secrets for another repository": {
      ...calling("org/shared/.github/workflows/ci.yml@v1"),
      finds: { line: 5 },
    },
  },
  quiet: {
    "one secret": {
      after: workflow(
        "push",
        "- run: ./report.sh ${{ toJSON(secrets.TOKEN) }} ${{ secrets[matrix.name] }}",
      ),
    },
    "a workflow of the same repository": calling("./.github/workflows/test.yml"),
  },
});
