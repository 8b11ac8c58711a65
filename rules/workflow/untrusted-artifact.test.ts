import { testRule } from "../../test/support/test-rule.js";
import { CHECKOUT, uses, workflow } from "../../test/support/workflow.js";
import { untrustedArtifact } from "./untrusted-artifact.js";

const download = (...inputs: string[]) =>
  uses("actions/download-artifact@v4", "run-id: ${{ github.event.workflow_run.id }}", ...inputs);
const APART = download("path: ${{ runner.temp }}/report");
const following = (...steps: string[]) => ({ after: workflow("workflow_run", CHECKOUT, ...steps) });

testRule(untrustedArtifact, {
  flagged: {
    "an artifact over the workspace": {
      ...following(...download(), "- run: npm run publish"),
      finds: { line: 7, level: "block" },
    },
    "a script from the artifact": {
      ...following(...APART, '- run: bash "$RUNNER_TEMP/report/post.sh"'),
      finds: { level: "block" },
    },
    "gh and make": { ...following("- run: gh run download 1 && make"), finds: { level: "block" } },
    "a script's download, unzipped": {
      ...following(
        ...uses(
          "actions/github-script@v7",
          "script: await github.rest.actions.downloadArtifact(a)",
        ),
        "- run: unzip pr.zip",
        "- run: node post.js",
      ),
      finds: { line: 10 },
    },
  },
  quiet: {
    "an artifact read as data": following(
      ...APART,
      '- run: node post.js "$RUNNER_TEMP/report/size.json"',
    ),
    "a folder of its own": following(...download("path: report"), "- run: npm run comment"),
    "a build before the download": following(
      "- run: npm ci",
      ...download(),
      "- run: cat number.txt",
    ),
    "this run's own artifact": following("- uses: actions/download-artifact@v4", "- run: npm test"),
  },
});
