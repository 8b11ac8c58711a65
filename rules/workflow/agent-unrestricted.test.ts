import { testRule } from "../../test/support/test-rule.js";
import { uses, workflow, workflowWith } from "../../test/support/workflow.js";
import { agentUnrestricted } from "./agent-unrestricted.js";

const claude = (...inputs: string[]) => ({
  after: workflow("issues", ...uses("anthropics/claude-code-action@v1", ...inputs)),
});
const TRUSTING = [
  "- uses: google-github-actions/run-gemini-cli@v0",
  "  env:",
  "    GEMINI_CLI_TRUST_WORKSPACE: true",
];

testRule(agentUnrestricted, {
  flagged: {
    "approvals off": {
      ...claude("claude_args: |", "  --max-turns 5", "  --dangerously-skip-permissions"),
      finds: { line: 10, level: "block" },
    },
    "a command with approvals off that anyone starts, once": {
      after: workflow(
        "issues",
        "- run: |",
        "    npm ci",
        "    npx -y @google/gemini-cli@1 --yolo -p 'Fix it'",
      ),
      finds: { line: 8, level: "block" },
    },
    "the sandbox off": {
      after: workflow("push", ...uses("openai/codex-action@v1", "sandbox: danger-full-access")),
      finds: { level: "block" },
    },
    "any command": {
      ...claude('claude_args: --allowedTools "Read,Bash"'),
      finds: { level: "review" },
    },
    "a wildcard for users": {
      ...claude('allowed_non_write_users: "*"'),
      finds: { line: 8, level: "review" },
    },
    "a command that any comment starts": {
      after: workflow("issue_comment", "- run: claude -p 'Answer the comment'"),
      finds: { line: 6 },
    },
    "a trusted workspace for anyone": {
      after: workflow("issues", ...TRUSTING),
      finds: { line: 8, advisories: ["CVE-2026-12537"] },
    },
  },
  quiet: {
    "a narrow list of tools": claude(
      'claude_args: --allowedTools "Bash(gh issue view:*),Read" --disallowedTools Bash',
    ),
    "named users": claude("allowed_non_write_users: triage-bot"),
    "a trusted workspace for members": {
      after: workflowWith(
        "issues",
        "if: github.event.issue.author_association == 'MEMBER'",
        ...TRUSTING,
      ),
    },
    "a version check": { after: workflow("issues", "- run: claude --version") },
  },
});
