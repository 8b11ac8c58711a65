import { expect } from "@jest/globals";
import { testRule } from "../../test/support/test-rule.js";
import { CHECKOUT, uses, workflow, workflowWith } from "../../test/support/workflow.js";
import { untrustedCheckout } from "./untrusted-checkout.js";

const TARGET = "pull_request_target";
const checkout = (...inputs: string[]) => uses("actions/checkout@v4", ...inputs);
const HEAD_REF = "ref: ${{ github.event.pull_request.head.sha }}";
const BUILD = [...checkout(HEAD_REF), "- run: npm ci"];
const RUN_HEAD = [...checkout("ref: ${{ github.event.workflow_run.head_sha }}"), "- run: make"];
const SAME_REPOSITORY = "github.event.pull_request.head.repo.full_name == github.repository";
const buildIf = (condition: string) => ({
  after: workflowWith(TARGET, `if: ${condition}`, ...BUILD),
});

testRule(untrustedCheckout, {
  flagged: {
    "an old checkout under a new trigger": {
      before: workflow("pull_request", ...BUILD),
      after: workflow(TARGET, ...BUILD),
      finds: {
        line: 8,
        level: "block",
        message:
          "Under `pull_request_target`, the job `build` checks out the pull request's code and runs `npm ci` on it, so a fork's code runs with the repository's token and secrets.",
      },
    },
    "a merge ref and a script": {
      after: workflow(
        TARGET,
        ...checkout("ref: refs/pull/${{ github.event.number }}/merge"),
        "- run: ./ci/test.sh",
      ),
      finds: { level: "block" },
    },
    "a ref kept in a variable, and a local action": {
      after: workflowWith(
        TARGET,
        'env: { Head: "${{ github.head_ref }}" }',
        ...checkout("ref: ${{ env.Head }}"),
        "- uses: ./setup",
      ),
      finds: { level: "block" },
    },
    "gh under a comment": {
      after: workflow(
        "issue_comment",
        CHECKOUT,
        "- run: |",
        "    gh pr checkout ${{ github.event.issue.number }}",
        "    pytest",
      ),
      finds: { line: 8, level: "block" },
    },
    "a fetch and a switch": {
      after: workflow(
        TARGET,
        CHECKOUT,
        "- run: git fetch origin pull/${{ github.event.number }}/head:pr && git switch pr",
        "- run: go test ./...",
      ),
      finds: { level: "block" },
    },
    "a head that a script looked up": {
      after: workflow(
        "issue_comment",
        ...uses(
          "actions/github-script@v7",
          "script: return (await github.rest.pulls.get(pull)).data.head.sha",
        ),
        "  id: pull",
        ...checkout("ref: ${{ steps.pull.outputs.result }}"),
        "- run: yarn",
      ),
      finds: { level: "block" },
    },
    "the head of a triggering run": {
      after: workflow("workflow_run", ...RUN_HEAD),
      finds: { level: "block" },
    },
    "a build in the folder that it went to": {
      after: workflow(TARGET, ...checkout(HEAD_REF, "path: pr"), "- run: cd pr && npm test"),
      finds: { level: "block" },
    },
    "a label as the only gate": {
      ...buildIf("contains(github.event.pull_request.labels.*.name, 'safe')"),
      finds: { level: "review", message: expect.stringContaining("push again") },
    },
    "a guard that another condition gets around": {
      ...buildIf(`${SAME_REPOSITORY} || github.event.pull_request.draft`),
      finds: { level: "block" },
    },
    "a guard that is always true, being text": {
      ...buildIf(`\${{ ${SAME_REPOSITORY} }} && \${{ true }}`),
      finds: { level: "block" },
    },
    "a checkout that nothing is seen to run": {
      after: workflow(TARGET, ...checkout(HEAD_REF), "- run: git diff --stat"),
      finds: { level: "review" },
    },
    "a copy kept apart from the scripts that read it": {
      after: workflow(
        TARGET,
        CHECKOUT,
        ...checkout(HEAD_REF, "path: pr"),
        "- run: node compare.js pr",
      ),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "the plain trigger": { after: workflow("pull_request", ...BUILD) },
    "the base": {
      after: workflow(
        TARGET,
        ...checkout("ref: ${{ github.event.pull_request.base.sha }}"),
        "- run: npm ci",
      ),
    },
    "branches of the same repository": buildIf(SAME_REPOSITORY),
    "no forks": buildIf("${{ !github.event.pull_request.head.repo.fork }}"),
    "members only": buildIf("github.event.pull_request.author_association == 'MEMBER'"),
    "a job for another event": buildIf("github.event_name == 'pull_request'"),
    "runs that a push started": {
      after: workflowWith(
        "workflow_run",
        "if: github.event.workflow_run.event == 'push'",
        ...RUN_HEAD,
      ),
    },
    "a fetch to compare with": {
      after: workflow(
        TARGET,
        CHECKOUT,
        "- run: git fetch origin pull/1/head && git diff FETCH_HEAD",
        "- run: npm ci",
      ),
    },
    "an old checkout that gains a gate": {
      before: workflow(TARGET, ...BUILD),
      ...buildIf("github.event.label.name == 'safe'"),
    },
  },
});
