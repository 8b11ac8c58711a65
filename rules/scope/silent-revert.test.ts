import { expect } from "@jest/globals";
import { mailChange, RETRY, retry } from "../../test/support/mail-project.js";
import { sampleCommit } from "../../test/support/memory-change.js";
import { testRule } from "../../test/support/test-rule.js";
import { crlf, scopeBlock } from "../../test/support/text.js";
import { silentRevert } from "./silent-revert.js";

const VIEW = "src/view.js";
const view = (body: string, rest = "") =>
  `function show(box, text) {\n  open(box);\n${body}}\n${rest}`;
const UNSAFE = "  box.innerHTML = text;\n";
const ESCAPED = "  box.textContent = text;\n";
const GUARD = "  assertOwner(box);\n";

const escaping = { subject: "Escape the preview", files: { [VIEW]: view(ESCAPED) } };
const guarding = { subject: "Check the owner", files: { [VIEW]: view(GUARD + UNSAFE) } };
const after = (text: string | null, landed = [escaping], more = {}) => ({
  ...mailChange({ [VIEW]: text, ...more }, { [VIEW]: view(UNSAFE) }),
  landed,
});
const revert = after(view(UNSAFE));

testRule(silentRevert, {
  flagged: {
    "a fix that is taken back": {
      ...revert,
      finds: {
        path: VIEW,
        line: 3,
        level: "review",
        message:
          "Undoes commit 1111111 (`Escape the preview`) in `src/view.js` without saying so: it removes 1 line that the commit added and brings back 1 line that it removed.",
      },
    },
    "a guard that is taken out again": {
      ...after(view(UNSAFE), [guarding]),
      finds: { path: VIEW, line: 3, side: "base" },
    },
    "an older commit, under a later one that stays": {
      ...after(view(UNSAFE, "start();\n"), [
        escaping,
        { subject: "Start", files: { [VIEW]: view(ESCAPED, "start();\n") } },
      ]),
      finds: { message: expect.stringContaining("1111111") },
    },
    "a revert saved with other line endings": {
      ...after(crlf(view(UNSAFE))),
      finds: { path: VIEW },
    },
    "a revert in the file that the task is about": {
      ...mailChange(),
      landed: [
        {
          subject: "Add jitter to the mail retry delay",
          files: { [RETRY]: `seedJitter();\n${retry()}` },
        },
      ],
      finds: { path: RETRY },
    },
    "a new file that is deleted again": {
      ...mailChange({ [VIEW]: null }),
      landed: [escaping],
      finds: { path: VIEW, side: "base" },
    },
    "a revert inside the author's own scope block": {
      ...revert,
      description: scopeBlock('paths: ["**"]'),
      finds: { path: VIEW },
    },
  },
  quiet: {
    "a line that is rewritten, and its old form used elsewhere": after(
      `function trusted(box, text) {\n${UNSAFE}}\n${view("  box.append(text);\n")}`,
    ),
    "a title that says so": { ...revert, title: 'Revert "Escape the preview"' },
    "a description that says so": {
      ...revert,
      description: "Also undoes the escaping, which broke links.",
    },
    "a commit message that names the commit": {
      ...revert,
      commits: [sampleCommit({ message: "This reverts commit 1111111111." })],
    },
    "a task that asks for the removal": {
      ...after(view(UNSAFE), [guarding]),
      title: "Drop the owner check",
    },
    "a line that is edited further": after(view("  box.textContent = text.trim();\n")),
    "a guard that is rewritten": after(view(`  requireAccess(box);\n${UNSAFE}`), [guarding]),
    "a guard that moves to another file": after(view(UNSAFE), [guarding], { "src/open.js": GUARD }),
    "an import that is no longer needed": after(view(UNSAFE), [
      { subject: "Load the log", files: { [VIEW]: `import "./log.js";\n${view(UNSAFE)}` } },
    ]),
    "an entry that comes back to the agent's journal": {
      ...mailChange({ ".jules/log.md": "One\nTwo\n" }, { ".jules/log.md": "One\nTwo\n" }),
      landed: [{ subject: "Trim", files: { ".jules/log.md": "One\n" } }],
    },
    "a comment that is taken back": after(view(UNSAFE), [
      { subject: "Explain", files: { [VIEW]: view(`  // Trusted.\n${UNSAFE}`) } },
    ]),
    "what a maintainer's scope covers": { ...revert, scope: ["src/**"] },
  },
});
