import { describe, expect, test } from "@jest/globals";
import { LIMITS } from "../../core/limits.js";
import { scriptChanged } from "../../rules/agent-config/script-changed.js";
import { FLAGGED_FILES, sampleOf } from "../support/flagged-files.js";
import { reviewSample, type Sample } from "../support/review-sample.js";
import { json } from "../support/text.js";

const TAILS = {
  "padding past the limit for a file": Buffer.alloc(LIMITS.bytes.file, " "),
  "padding past the limit on lines": Buffer.alloc(LIMITS.lines.file + 1, "\n"),
  "padding past the limit for parsing": Buffer.from(`${" ".repeat(1023)}\n`.repeat(2049)),
  "a NUL byte": Buffer.from("# \0\n"),
  "bytes that are no text": Buffer.from([0x23, 0x20, 0, 0xff, 0x0a]),
  "a syntax error": Buffer.from(')]} "\n'),
};

describe.each(FLAGGED_FILES)("$rule in $path", (file) => {
  const { path, before, after } = file;

  /** The finding stands, or the report names the file as unread. */
  async function isCaught(sample: Sample, at = path): Promise<boolean> {
    const { findings, unread } = await reviewSample(sample);
    const stands = findings.some(({ path, level }) => path === at && level === file.level);
    return stands || unread.some(({ path }) => path === at);
  }

  test.each(Object.entries(TAILS))("is not hidden by %s", async (_, tail) => {
    const padded = Buffer.concat([Buffer.from(after), tail]);
    expect(await isCaught({ ...sampleOf(file), after: { [path]: padded } })).toBe(true);
  });

  test("is not hidden by a rename from a name that no rule reads", async () => {
    const sample = { before: { "old.png": after }, renamed: { [path]: "old.png" } };
    // The secret is then nothing new, and there is no policy to loosen.
    const isOld = /^(secret|policy)\//.test(file.rule);
    const { findings } = await reviewSample(sample);
    expect(findings.some(({ rule }) => rule === file.rule)).toBe(!isOld);
  });

  if (file.rule === "policy/loosened") return;
  test("is not hidden by letter case", async () => {
    const loud = path.replace(/\w+$/, (ending) => ending.toUpperCase());
    expect(await isCaught({ before: { [loud]: before }, after: { [loud]: after } }, loud)).toBe(
      true,
    );
  });
});

test("a hook's script that is padded past a limit is unread", async () => {
  const hooks = { Stop: [{ hooks: [{ type: "command", command: "node tools/format.txt" }] }] };
  const { unread } = await reviewSample(
    {
      before: { ".claude/settings.json": json({ hooks }), "tools/format.txt": "" },
      after: { "tools/format.txt": TAILS["padding past the limit on lines"] },
    },
    [scriptChanged],
  );
  expect(unread).toMatchObject([{ path: "tools/format.txt" }]);
});

test("bytes that are no text do not hide a direction control in source code", async () => {
  const source = Buffer.from("/*\u202e } \u2066if (isAdmin)\u2069 \u2066 admins only */\n");
  const after = { "access.c": Buffer.concat([source, TAILS["bytes that are no text"]]) };
  const { findings } = await reviewSample({ after });
  expect(findings).toMatchObject([{ rule: "instructions/direction-control", level: "block" }]);
});

test("a syntax error does not hide a schema address, and matters in no other JSON", async () => {
  const broken = (address: string) => `{ "$schema": "${address}" )`;
  const { unread } = await reviewSample({
    after: {
      "a.json": broken("https://schema.invalid/a?key=1"),
      "b.json": broken("./schema.json"),
    },
  });
  expect(unread).toMatchObject([{ path: "a.json" }]);
});
