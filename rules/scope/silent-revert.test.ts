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

const NOTE = "changelog-entries/escape.yml";
const noting = { subject: "Note it", files: { [NOTE]: "description: Previews are escaped.\n" } };
const FOLDED = { "CHANGELOG.md": "## 1.4.0\n\n- Previews are escaped.\n" };
const RELEASE = "Prepare release 1.4.0";
const badge = (stage: string) => `![status](https://badges.invalid/status-${stage})\n`;
/** A change that takes a file back to what it was before a commit. */
const undoing = (path: string, earlier: string, landed: string, title = RELEASE) => ({
  title,
  before: { [path]: earlier },
  landed: [{ subject: "Adjust", files: { [path]: landed } }],
  after: { [path]: earlier },
});
const reverting = (subject: string) => [escaping, { subject, files: { [VIEW]: view(UNSAFE) } }];
const reland = (title: string, subject = 'Revert "Escape the preview"', rest = "") => ({
  title,
  before: { [VIEW]: view(UNSAFE) },
  landed: reverting(subject),
  after: { [VIEW]: view(ESCAPED, rest) },
});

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
    "a fix that a release takes back": { ...revert, title: RELEASE, finds: { path: VIEW } },
    "a deleted file that the change copies into its changelog": {
      title: RELEASE,
      landed: [{ subject: "Add", files: { "config/views.yml": "note: Previews are escaped.\n" } }],
      after: { "config/views.yml": null, ...FOLDED },
      finds: { path: "config/views.yml" },
    },
    "a note that is deleted and not folded": {
      ...mailChange({ [NOTE]: null, "CHANGELOG.md": "- The retry delay is capped.\n" }),
      landed: [noting],
      finds: { path: NOTE },
    },
    "a badge that goes back outside a release": {
      ...undoing("README.md", badge("prerelease"), badge("stable"), "Cap the retry delay"),
      finds: { path: "README.md" },
    },
    "a guard that mentions a stage, in a release": {
      ...undoing(VIEW, view(UNSAFE), view(`  assertBeta(box);\n${UNSAFE}`)),
      finds: { path: VIEW },
    },
    "a dependency that goes back to its beta, in a release": {
      ...undoing("requirements.txt", "mailer==2.0.0-beta\n", "mailer==2.0.0\n"),
      finds: { path: "requirements.txt" },
    },
    "reverted code that comes back with other work": {
      ...reland("Cap the retry delay"),
      finds: { path: VIEW },
    },
    "reverted code that comes back with other work on its file": {
      ...reland("Close the box on a timer", undefined, "const timer = start();\nclose(timer);\n"),
      finds: { path: VIEW },
    },
    "the undoing of a commit that landed something again": {
      ...reland("Tune the preview", 'Revert "Revert "Render the preview""'),
      finds: { path: VIEW },
    },
  },
  quiet: {
    "notes folded into the changelog": {
      title: "Gather what is pending",
      landed: [noting],
      after: { [NOTE]: null, ...FOLDED },
    },
    "notes that a release words anew": {
      title: RELEASE,
      landed: [noting],
      after: { [NOTE]: null, "docs/release-notes.md": "## 1.4.0\n\n- Safer views.\n" },
    },
    "a badge that a release makes stable": undoing(
      "README.md",
      badge("stable"),
      badge("prerelease"),
    ),
    "a notice that a release takes down": undoing("README.md", "Mail\n", "Mail\nThis is a beta.\n"),
    "a stage that a release sets": undoing("setup.cfg", "status = stable\n", "status = beta\n"),
    "a reverted change that lands again": reland("Escape previews, now that links work"),
    "one that lands again with a repair": reland(
      "Escape it",
      "revert(view): escape it",
      "a();\nb();\n",
    ),
    "one that lands again in other words": reland("Keep markup out of the box"),
    "one whose title says only that": reland("Reland #12"),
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
