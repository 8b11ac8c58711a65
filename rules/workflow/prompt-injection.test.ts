import { testRule } from "../../test/support/test-rule.js";
import { uses, workflow, workflowWith } from "../../test/support/workflow.js";
import { promptInjection } from "./prompt-injection.js";

const BODY = "${{ github.event.issue.body }}";
const WITH_BODY = ["  env:", `    BODY: ${BODY}`];
const claude = (...inputs: string[]) => uses("anthropics/claude-code-action@v1", ...inputs);
const gemini = (prompt: string) => [
  ...uses("google-github-actions/run-gemini-cli@v0", `prompt: ${prompt}`),
  ...WITH_BODY,
];
const ANYONE = "allowed_non_write_users: ${{ github.event.issue.user.login }}";

testRule(promptInjection, {
  flagged: {
    "an old prompt that is opened to anyone": {
      before: workflow("issues", ...claude(`prompt: Label ${BODY}`)),
      after: workflow("issues", ...claude(`prompt: Label ${BODY}`, ANYONE)),
      finds: {
        line: 8,
        level: "block",
        message:
          "The prompt for Claude Code holds the issue's text. Anyone can start it through `issues`, and give orders to an agent that has this job's token and secrets.",
      },
    },
    "an agent that only writers start": {
      after: workflow("issues", ...claude(`prompt: Label ${BODY}`)),
      finds: { level: "review" },
    },
    "a variable that the prompt names": {
      after: workflow("issues", ...gemini("Label the issue in $BODY")),
      finds: { level: "review" },
    },
    "a command whose token can push": {
      after: workflowWith(
        "issues",
        "permissions: { contents: write }",
        '- run: npx @openai/codex@1 exec "Fix $BODY"',
        ...WITH_BODY,
      ),
      finds: { line: 6, level: "block" },
    },
    "text piped to a command": {
      after: workflow("issues", '- run: echo "$BODY" | claude -p', ...WITH_BODY),
      finds: { line: 6 },
    },
  },
  quiet: {
    "a number": {
      after: workflow("issues", ...claude("prompt: Label issue ${{ github.event.issue.number }}")),
    },
    "a variable that the prompt leaves alone": {
      after: workflow("issues", ...gemini("List the stale issues")),
    },
    "another action's prompt": {
      after: workflow("issues", ...uses("org/ask@v1", `prompt: ${BODY}`)),
    },
  },
});
