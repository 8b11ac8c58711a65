import { CHECKOUT, COMMIT, compositeAction, uses, workflow } from "../support/workflow.js";
import type { AdvisoryExample } from "./example.js";

const on = (trigger: string, ...steps: string[]) => ({ after: workflow(trigger, ...steps) });
const using = (action: string, ...inputs: string[]) => on("push", ...uses(action, ...inputs));
const pasting = (value: string) => `- run: echo "\${{ ${value} }}"`;
const passing = (value: string) => ['- run: echo "$TEXT"', "  env:", `    TEXT: \${{ ${value} }}`];
const claude = (...inputs: string[]) =>
  on("issues", ...uses("anthropics/claude-code-action@v1", ...inputs));
const download = (path: string) => [
  CHECKOUT,
  ...uses(
    "actions/download-artifact@v4",
    "run-id: ${{ github.event.workflow_run.id }}",
    `path: ${path}`,
  ),
  "- run: npm run report",
];
const upload = (path: string) =>
  on("push", CHECKOUT, ...uses("actions/upload-artifact@v3", `path: ${path}`));

const BUILD_HEAD = [
  ...uses("actions/checkout@v4", "ref: ${{ github.event.pull_request.head.sha }}"),
  ...uses("actions/cache@v4", "path: .cache", "key: build"),
  "- run: pnpm build",
];
const BRANCH_NAMES = ["- uses: tj-actions/branch-names@v8", "  id: names"];
const BRANCH = "steps.names.outputs.current_branch";
const TRUSTING = [
  "- uses: google-github-actions/run-gemini-cli@v0",
  "  env:",
  "    GEMINI_TRUST_WORKSPACE: true",
];
const PINNED = workflow("push", `- uses: org/report@${COMMIT}`);

export const workflowExamples: AdvisoryExample[] = [
  {
    advisory: "CVE-2025-53104",
    rule: "workflow/script-injection",
    precondition: on("discussion", pasting("github.event.discussion.title")),
    lookalike: on(
      "discussion",
      pasting("github.event.discussion.number"),
      ...passing("github.event.discussion.title"),
    ),
  },
  {
    advisory: "CVE-2025-10894",
    rule: "workflow/script-injection",
    precondition: on("pull_request_target", pasting("github.event.pull_request.title")),
    lookalike: on("pull_request_target", ...passing("github.event.pull_request.title")),
  },
  {
    advisory: "CVE-2025-54416",
    rule: "workflow/script-injection",
    precondition: on("pull_request", ...BRANCH_NAMES, pasting(BRANCH)),
    lookalike: on("pull_request", ...BRANCH_NAMES, ...passing(BRANCH)),
  },
  {
    advisory: "CVE-2025-54416",
    rule: "workflow/flawed-action",
    precondition: using("tj-actions/branch-names@v8"),
    lookalike: using("tj-actions/branch-names@v9"),
  },
  {
    advisory: "CVE-2026-47751",
    rule: "workflow/flawed-action",
    precondition: using("anthropics/claude-code-action@v1.0.73"),
    lookalike: using("anthropics/claude-code-action@v1.0.74"),
  },
  {
    advisory: "CVE-2026-44246",
    rule: "workflow/prompt-injection",
    precondition: claude(
      "allowed_non_write_users: ${{ github.event.issue.user.login }}",
      "prompt: ${{ github.event.issue.body }}",
    ),
    lookalike: claude("prompt: List the stale issues", "claude_args: --allowedTools Read"),
  },
  {
    advisory: "CVE-2026-12537",
    rule: "workflow/agent-unrestricted",
    precondition: on("issues", ...TRUSTING),
    lookalike: on("workflow_dispatch", ...TRUSTING),
  },
  {
    advisory: "CVE-2025-47928",
    rule: "workflow/untrusted-checkout",
    precondition: on("pull_request_target", ...BUILD_HEAD),
    lookalike: on("pull_request_target", "- uses: actions/labeler@v5"),
  },
  {
    advisory: "CVE-2026-45321",
    rule: "workflow/untrusted-checkout",
    precondition: on("pull_request_target", ...BUILD_HEAD),
    lookalike: on("pull_request", ...BUILD_HEAD),
  },
  {
    advisory: "CVE-2024-47179",
    rule: "workflow/untrusted-artifact",
    precondition: on("workflow_run", ...download(".")),
    lookalike: on("workflow_run", ...download("${{ runner.temp }}/report")),
  },
  {
    advisory: "CVE-2025-32958",
    rule: "workflow/token-in-artifact",
    precondition: upload("."),
    lookalike: upload("build"),
  },
  {
    advisory: "CVE-2025-30066",
    rule: "workflow/action-unpinned",
    precondition: { before: PINNED, ...using("org/report@v2") },
    lookalike: { before: PINNED, ...using("./.github/actions/report") },
  },
  {
    advisory: "CVE-2025-30066",
    rule: "workflow/compromised-action",
    precondition: using("tj-actions/changed-files@0e58ed8"),
    lookalike: using(`tj-actions/changed-files@${COMMIT}`),
  },
  {
    advisory: "CVE-2025-30154",
    rule: "workflow/action-unpinned",
    precondition: { after: { "action.yml": compositeAction("- uses: org/setup@v1") } },
    lookalike: { after: { "action.yml": compositeAction(`- uses: org/setup@${COMMIT}`) } },
  },
  {
    advisory: "CVE-2026-33634",
    rule: "workflow/compromised-action",
    precondition: using("aquasecurity/trivy-action@0.34.2"),
    lookalike: using(`aquasecurity/trivy-action@${COMMIT}`),
  },
];
