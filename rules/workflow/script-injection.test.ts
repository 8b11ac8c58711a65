import { expect, test } from "@jest/globals";
import { reviewSample } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { crlf, text } from "../../test/support/text.js";
import {
  compositeAction,
  uses,
  WORKFLOW,
  workflow,
  workflowWith,
} from "../../test/support/workflow.js";
import { scriptInjection } from "./script-injection.js";

const TITLE = "${{ github.event.issue.title }}";
const ECHO = `- run: echo "${TITLE}"`;
const ECHO_PULL = '- run: echo "${{ github.event.pull_request.title }}"';
const WITH_TITLE = ["  env:", `    TITLE: ${TITLE}`];
const MEMBERS = `if: contains(fromJSON('["OWNER", "MEMBER"]'), github.event.issue.author_association)`;
const ACTION = ".github/actions/say/action.yml";
const PASTES_INPUT = compositeAction('- run: echo "${{ inputs.text }}"');
const CALLER = workflow("issues", ...uses("./.github/actions/say", `text: ${TITLE}`));

const viaOutput = (...script: string[]) => ({
  after: workflow(
    "issues",
    "- run: |",
    ...script.map((line) => `    ${line}`),
    "  id: read",
    ...WITH_TITLE,
    "- run: echo ${{ steps.read.outputs.name }}",
  ),
});

testRule(scriptInjection, {
  flagged: {
    "a title in a block script": {
      after: workflow("issues", "- run: |", "    echo start", "", `    echo "${TITLE}"`),
      finds: {
        path: WORKFLOW,
        line: 9,
        level: "block",
        message: `\`${TITLE}\` pastes the issue's title into a script before it starts. Anyone can supply that text through \`issues\`, and so run commands with this job's token and secrets.`,
      },
    },
    "a folded script with Windows line endings": {
      after: {
        [WORKFLOW]: crlf(
          workflow("issues", "- run: >-", "    echo", `    ${TITLE}`)[WORKFLOW] ?? "",
        ),
      },
      finds: { line: 8 },
    },
    "other spellings, once for the step": {
      after: workflow(
        "issues",
        "- run: echo ${{ format('{0}}}', GitHub.event['issue'].BODY) || 'none' }} ${{ toJSON(github.event) }}",
      ),
      finds: {
        message: expect.stringContaining("The same goes for `${{ toJSON(github.event) }}`"),
      },
    },
    "a trigger without secrets": {
      after: workflow("pull_request", ECHO_PULL),
      finds: { level: "review" },
    },
    "a job for members only": {
      after: workflowWith("issues", MEMBERS, ECHO),
      finds: { level: "review" },
    },
    "an old step that loses its condition": {
      before: workflowWith("issues", MEMBERS, ECHO),
      after: workflow("issues", ECHO),
      finds: { level: "block" },
    },
    "an old step under a new trigger": {
      before: workflow("pull_request", ECHO_PULL),
      after: workflow("pull_request_target", ECHO_PULL),
      finds: { level: "block", advisories: ["CVE-2025-53104", "CVE-2025-10894"] },
    },
    "github-script": {
      after: workflow(
        "issues",
        ...uses("actions/github-script@v7", `script: console.log("${TITLE}")`),
      ),
      finds: { line: 8, cwe: ["CWE-94"] },
    },
    "a variable that is pasted after all": {
      after: workflow("issues", "- run: echo ${{ env.title }}", ...WITH_TITLE),
      finds: { level: "block", trace: [{ line: 8 }] },
    },
    "a variable given to eval": {
      after: workflow("issues", '- run: eval "echo $TITLE"', ...WITH_TITLE),
      finds: { message: expect.stringContaining("`eval` runs the issue's title as code") },
    },
    "a step's output": {
      ...viaOutput('name=$(echo "$TITLE" | cut -d: -f2)', 'echo "name=$name" >> "$GITHUB_OUTPUT"'),
      finds: { line: 12, level: "block", trace: [{ line: 11 }, { line: 8 }] },
    },
    "an output between delimiters": {
      ...viaOutput("{", 'echo "name<<END"', 'echo "$TITLE"', "echo END", '} >> "$GITHUB_OUTPUT"'),
      finds: { line: 15 },
    },
    "a comment written to GITHUB_ENV": {
      after: workflow(
        "issue_comment",
        '- run: echo "B=$BODY" >> $GITHUB_ENV',
        "  env:",
        "    BODY: ${{ github.event.comment.body }}",
      ),
      finds: { message: expect.stringContaining("a line break sets any variable") },
    },
    "another job's output": {
      after: {
        [WORKFLOW]: text`
          on: pull_request
          jobs:
            use:
              needs: read
              steps:
                - run: echo \${{ needs.read.outputs.subject }}
            read:
              outputs:
                subject: \${{ steps.log.outputs.subject }}
              steps:
                - id: log
                  run: echo "subject=$(git log -1 --format=%s)" >> $GITHUB_OUTPUT
        `,
      },
      finds: { line: 6, message: expect.stringContaining("text from a commit") },
    },
    "a branch name in a composite action": {
      after: { [ACTION]: compositeAction("- run: git push origin ${{ github.head_ref }}") },
      finds: { path: ACTION, line: 5, level: "review" },
    },
    "a published action's input": {
      after: { "action.yml": PASTES_INPUT },
      finds: { level: "review" },
    },
    "a title given to an action that pastes it": {
      after: { [ACTION]: PASTES_INPUT, ...CALLER },
      finds: { path: WORKFLOW, line: 8, level: "block" },
    },
    "an action that starts to paste what an old caller gives it": {
      before: { [ACTION]: compositeAction("- run: echo"), ...CALLER },
      after: { [ACTION]: PASTES_INPUT },
      finds: { path: ACTION, level: "block" },
    },
  },
  quiet: {
    "a title passed through env": {
      after: workflow("issues", '- run: bash say.sh "$TITLE"', ...WITH_TITLE),
    },
    "numbers, comparisons and conditions": {
      after: workflow(
        "issues",
        "- run: echo ${{ github.event.issue.number }} ${{ contains(github.event.issue.title, 'a') }}",
        "- run: echo ${{ github.event.issue.body && 'some' || 'none' }}",
      ),
    },
    "text that no trigger carries": { after: workflow("push", ECHO_PULL) },
    "JSON as a value in JavaScript": {
      after: workflow(
        "issues",
        ...uses(
          "actions/github-script@v7",
          "script: const title = ${{ toJSON(github.event.issue.title) }}",
        ),
      ),
    },
    "an output cut down to letters": viaOutput(
      `echo "name=$(echo "$TITLE" | tr -cd 'a-z')" >> $GITHUB_OUTPUT`,
    ),
    "a fixed output beside an untrusted one": viaOutput(
      'echo "title=$TITLE" >> $GITHUB_OUTPUT',
      'echo "name=bug" >> $GITHUB_OUTPUT',
    ),
    "a local action that gets only fixed text": {
      before: workflow("issues", ...uses("./.github/actions/say", "text: hello")),
      after: { [ACTION]: PASTES_INPUT },
    },
    "a variable that refers to itself": {
      after: workflow("issues", "- run: echo ${{ env.A }}", "  env:", "    A: ${{ env.A }}"),
    },
    "an old step that moves and is reworded": {
      before: workflow("issues", ECHO),
      after: workflow("issues", "- run: npm ci", `- run: echo "Title ${TITLE}"`),
    },
    "a trigger that loses its secrets": {
      before: workflow("pull_request_target", ECHO_PULL),
      after: workflow("pull_request", ECHO_PULL),
    },
  },
});

test("a workflow that is not YAML is unread", async () => {
  const { unread } = await reviewSample({ after: { [WORKFLOW]: "on: [" } }, [scriptInjection]);
  expect(unread).toMatchObject([{ path: WORKFLOW }]);
});

test("a script that aliases repeat past the budget is unread", async () => {
  const after = workflow(
    "issues",
    `- run: &script echo ${TITLE.repeat(100)}`,
    ...Array<string>(60).fill("- run: *script"),
  );
  const { unread } = await reviewSample({ after }, [scriptInjection]);
  expect(unread).toEqual([{ path: WORKFLOW, reason: "It holds over 5000 expressions." }]);
});
