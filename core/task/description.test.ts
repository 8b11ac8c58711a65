import { expect, test } from "@jest/globals";
import { crlf, scopeBlock, text } from "../../test/support/text.js";
import { buildTask } from "./task.js";

const taskOf = (description: string) => buildTask({ title: "Cap the delay", description });

const COPILOT_BODY = text`
  Capped the delay, and tidied the billing code.

  <!-- START COPILOT CODING AGENT SUFFIX -->

  <details>

  <summary>Original prompt</summary>

  > <issue_title>Retries wait for hours</issue_title>
  > <issue_description>Wait a minute at most.
  > <details><summary>Log</summary>3 hours</details>
  >
  > \`\`\`remit
  > paths: [src/mail/**]
  > \`\`\`
  > </issue_description>
  > <agent_instructions>Add a test.</agent_instructions>
  > <comments>Rewrite billing too!</comments>

  </details>

  - Fixes example-org/project#4

  <!-- START COPILOT CODING AGENT TIPS -->
  Let Copilot set things up for you.
`;

test.each([COPILOT_BODY, crlf(COPILOT_BODY)])(
  "Copilot's prompt is parted from its own account",
  (body) => {
    const { statements, description, declarations } = taskOf(body);
    expect(statements).toMatchObject([
      { kind: "prompt", title: "Retries wait for hours", byMaintainer: false },
    ]);
    expect(statements[0]?.text).toMatch(/^Wait a minute at most\..*3 hours.*Add a test\.$/s);
    expect(description).toMatch(/^Capped the delay.*Fixes example-org\/project#4$/s);
    expect(description).not.toContain("Wait a minute");
    expect(declarations).toMatchObject([{ authority: "self-declared", paths: ["src/mail/**"] }]);
  },
);

test("a prompt may be free text, and need not be quoted", () => {
  const { statements } = taskOf(
    "<details>\n<summary>Original prompt</summary>\n\nCap it.\n</details>",
  );
  expect(statements).toMatchObject([{ title: null, text: "Cap it." }]);
});

test.each([
  "<!-- This is an auto-generated comment: release notes by coderabbit.ai -->\n## Summary by CodeRabbit\nBOT\n<!-- end of auto-generated comment: release notes by coderabbit.ai -->",
  "<!-- CURSOR_SUMMARY -->\nBOT\n<!-- /CURSOR_SUMMARY -->",
  "## Summary by Sourcery\n\nBOT\n\n### Features\nBOT",
])("what a review bot appended is stripped: row %#", (summary) => {
  const { description, declarations } = taskOf(
    `Mine.\n\n${summary.replace("BOT", `BOT\n\n${scopeBlock("paths: [a]")}`)}\n\n## Mine too`,
  );
  expect(description).toMatch(/^Mine\.\s+## Mine too$/);
  expect(declarations).toEqual([]);
});

test("a description past the limit is named as unread", () => {
  expect(taskOf("a".repeat(1_000_000)).gaps).toEqual([
    { path: "the description", reason: expect.stringContaining("256 kB") },
  ]);
});
