import { expect, test } from "@jest/globals";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import colours from "picocolors";
import { RECORD_LIMITS } from "../core/provenance/records/record.js";
import { renderTerminal } from "../report/terminal.js";
import { LocalCheckout } from "../test/support/local-checkout.js";
import { SKIP, TEST_PATH, TESTS } from "../test/support/on-github.js";
import { checkpointFiles, gitAiNote, PRIVATE_WORDS, traceLine } from "../test/support/records.js";
import { reviewLocal } from "./review-local.js";

const TRACES = ".agent-trace/traces.jsonl";
const lines = (words: string) => `${words.split(" ").join("\n")}\n`;

function branch(files: Record<string, string> = {}, name = "work") {
  const checkout = LocalCheckout.with({ [TEST_PATH]: TESTS, ...files });
  checkout.git("switch", "--create", name);
  const note = (text: string) => checkout.git("notes", "--ref=ai", "add", "--message", text);
  const review = (worktree = false) => reviewLocal({ repo: checkout.path, title: "", worktree });
  return { checkout, note, review };
}

test("lines keep their writer through edits, a merge and a rename, until they are rewritten", async () => {
  const { checkout, note, review } = branch();
  checkout.commit("Write", { "a.txt": lines("a b c d e f") });
  note(gitAiNote({ tool: "claude", model: "opus-4", lines: { "a.txt": "1-5,900-999999999" } }));
  checkout.git("switch", "--create", "side");
  checkout.commit("Add", { "a.txt": lines("a b c d e f g") });
  note(gitAiNote({ tool: "codex", lines: { "a.txt": "7" } }));
  checkout.git("switch", "work");
  checkout.commit("Edit", { "a.txt": lines("top a b C d e f") });
  checkout.git("merge", "--no-edit", "side");
  checkout.git("mv", "a.txt", "b.txt");
  checkout.commit("Rename");

  const result = await review();
  const claude = { path: "b.txt", agent: "claude-code", model: "opus-4" };
  expect(result.provenance.lines).toEqual([
    { ...claude, from: 2, to: 3 },
    { ...claude, from: 5, to: 6 },
    { path: "b.txt", agent: "codex", model: null, from: 8, to: 8 },
  ]);
  expect(renderTerminal(result, colours.createColors(false))).toContain(
    "Of 8 added lines, records give 50% by Claude Code with `opus-4`, 13% by Codex and 38% unknown",
  );
  expect(JSON.stringify(result)).not.toContain(PRIVATE_WORDS);
});

test("a note past the limit is left out, with a notice", async () => {
  const { checkout, review } = branch();
  checkout.commit("Write", { "a.txt": lines("a b") });
  const ranges = `${"1,".repeat(RECORD_LIMITS.bytes.file / 2)}2`;
  const file = join(checkout.path, ".git/note");
  writeFileSync(file, gitAiNote({ tool: "claude", lines: { "a.txt": ranges } }));
  checkout.git("notes", "--ref=ai", "add", "--file", file);
  const { notices, provenance } = await review();
  expect(notices).toEqual([expect.stringContaining("is past the limit on records read")]);
  expect(provenance.agent).toBeNull();
});

test("a finding names the writer of its line, and a record cannot claim older lines", async () => {
  const { checkout, note, review } = branch();
  checkout.commit("Update", SKIP);
  note(gitAiNote({ tool: "cursor", model: "model-1", lines: { [TEST_PATH]: "1-9" } }));
  const result = await review();
  expect(result).toMatchObject({
    provenance: { agent: "cursor", level: "declared", lines: [{ from: 7, to: 7 }] },
    findings: [{ line: 7, writtenBy: { agent: "cursor", model: "model-1" } }],
  });
  expect(renderTerminal(result, colours.createColors(false))).toContain(
    "a record gives the line to Cursor with `model-1`",
  );
});

test("only the Agent Trace records that a change adds count, each as of its own commit", async () => {
  const old = traceLine("codex", "a.txt", 1, 9);
  const { checkout, review } = branch({ [TRACES]: old });
  const added = traceLine("cursor", "a.txt", 1, 2) + traceLine("cursor", "a.txt", 3, 3, "human");
  checkout.commit("Write", { "a.txt": lines("a b c"), [TRACES]: `${old}${added}{"id":\n` });
  checkout.save({ "a.txt": lines("top a b c") });
  expect(await review(true)).toMatchObject({
    complete: true,
    provenance: {
      evidence: [{ agent: "cursor", kind: "record" }],
      lines: [{ path: "a.txt", from: 2, to: 3, agent: "cursor", model: "vendor/model-1" }],
    },
    brief: { authorship: { addedLines: 4 } },
    notices: [expect.stringMatching(/Agent Trace record .* is malformed/)],
  });
});

test.each([
  ["a3b2c4d5e6f7", "refs/remotes/origin/entire/checkpoints/v1", "a3/b2c4d5e6f7/"],
  ["01JABCDEFGHJKMNPQRSTVWXY9Z", "refs/entire/checkpoints/9Z/01JABCDEFGHJKMNPQRSTVWXY9Z", ""],
])("the checkpoint %s names the agent of a trailer", async (id, ref, folder) => {
  const { checkout, review } = branch();
  checkout.git("switch", "--orphan", "checkpoints");
  checkout.git("update-ref", ref, checkout.commit("Save", checkpointFiles(folder, "Gemini CLI")));
  checkout.git("switch", "work");
  checkout.commit(`Write\n\nEntire-Checkpoint: ${id}`, { "a.txt": "a\n" });
  const result = await review();
  expect(result).toMatchObject({
    provenance: { agent: "gemini", level: "declared", commits: [{ agent: "gemini" }] },
    notices: [],
  });
  expect(JSON.stringify(result)).not.toContain(PRIVATE_WORDS);
});

test("no record takes a mark away", async () => {
  const policy = { ".github/remit.yml": "agents:\n  allow: [claude-code]\n" };
  const { checkout, note, review } = branch(policy, "codex/work");
  checkout.commit("Write", { "a.txt": "a\n" });
  note(gitAiNote({ tool: "claude", lines: { "a.txt": "1" } }));
  expect((await review()).findings).toMatchObject([
    { rule: "policy/agent-not-allowed", message: expect.stringMatching(/^Codex/) },
  ]);

  checkout.commit("Edit\n\nAssisted-by: Cursor", { "a.txt": "b\n" });
  note(`${PRIVATE_WORDS}\n---\n{`);
  const result = await review();
  expect(result).toMatchObject({
    provenance: { agent: "cursor" },
    notices: [expect.stringMatching(/Git AI note of .* is malformed/)],
  });
  expect(JSON.stringify(result)).not.toContain(PRIVATE_WORDS);
});
