import { expect, test } from "@jest/globals";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseProgram } from "../../analysis/languages/parse.js";
import type { Commit } from "../../core/change.js";
import { withinMessageLimits } from "../../core/commit-messages.js";
import { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { maskerFor } from "../../core/engine/redact.js";
import { reviewChange } from "../../core/engine/review.js";
import { FileStore } from "../../core/file-store.js";
import { LIMITS } from "../../core/limits.js";
import { loadPolicy } from "../../core/policy/load.js";
import { ReadAllowance } from "../../core/read-allowance.js";
import { WHOLE_CHANGE } from "../../core/result.js";
import type { Rule } from "../../core/rule.js";
import { buildTask } from "../../core/task/task.js";
import { readLocalChange } from "../../git/change.js";
import { runGit } from "../../git/process.js";
import { Repository } from "../../git/repository.js";
import { RULESET } from "../../rules/index.js";
import { HEAD, memoryChange } from "../support/memory-change.js";
import { reviewSample, TODAY } from "../support/review-sample.js";
import { FAKE_TOKEN } from "../support/text.js";

const FACTS = { title: "Sample", level: "review", fix: "Undo it." } as const;
const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

test("large files use up their own allowance, and the smallest are read first", () => {
  const large = times(5, (index) => ({ size: LIMITS.bytes.file - index }));
  const allowance = new ReadAllowance(LIMITS.bytes);
  expect(allowance.admit(large, ({ size }) => size)).toEqual(new Set(large.slice(2)));
  const small = times(257, () => ({ size: LIMITS.bytes.smallFile }));
  expect(allowance.admit(small, ({ size }) => size).size).toBe(256);
});

test("a file past the allowance is unread, and small files are still read", async () => {
  const big = Buffer.alloc(17 * 1024 * 1024);
  const { source } = memoryChange({ after: { a: big, b: big, c: big, d: big, small: "text" } });
  const store = new FileStore(source);
  const read = (path: string) => store.read({ commit: HEAD, path });
  await Promise.all(["a", "b", "c"].map(read));
  await expect(read("d")).rejects.toThrow("past its limit on bytes read");
  expect((await read("small"))?.text).toBe("text");
});

test("analyses of large documents are shared while in use, and not kept for good", () => {
  let analyses = 0;
  const analyse = oncePerDocument(() => ++analyses);
  const large = () => new Document("a", "a".repeat(LIMITS.parsedCharacters));
  const [before, after] = [large(), large()];
  expect([before, after, before, after].map(analyse)).toEqual([1, 2, 1, 2]);
  times(8, large).forEach(analyse);
  expect(analyse(before)).toBe(11);
});

test("a file that was crowded out is listed, though the rule did without it", async () => {
  const long = "\n".repeat(400_000);
  const before = { a: long, b: long, c: long, d: long };
  const lenient: Rule = {
    ...FACTS,
    id: "code/lenient",
    async checkChange(context) {
      await Promise.allSettled(Object.keys(before).map((path) => context.read("base", path)));
      return [];
    },
  };
  expect((await reviewSample({ before }, [lenient])).unread).toEqual([
    { path: "d", reason: expect.stringContaining("past its limit on lines read") },
  ]);
});

test("a flood of findings is cut, and hides neither a worse one nor another rule's", async () => {
  const flag = (path: string, index: number) => ({
    path,
    line: null,
    message: "Odd.",
    content: `${index}`,
  });
  const rules: Rule[] = [
    {
      ...FACTS,
      id: "code/flood",
      checkChange: () => [
        ...times(3000, (index) => flag("a", index)),
        { ...flag("a", -1), level: "block" },
      ],
    },
    { ...FACTS, id: "code/other", checkChange: () => [flag("z", 0)] },
  ];
  const { verdict, findings, unread } = await reviewSample({}, rules);
  expect(verdict).toBe("block");
  expect(findings).toHaveLength(LIMITS.findings);
  expect(findings.at(-1)?.rule).toBe("code/other");
  expect(unread).toEqual([
    { path: WHOLE_CHANGE, reason: expect.stringContaining("leaves out 2002 findings") },
  ]);
});

test("secrets that overlap, or are one of thousands, are masked whole", async () => {
  const secrets = ["abcdefghij", "ghijklmnop", ...times(5000, (index) => `${index}-password`)];
  const mask = await maskerFor([""], () => Promise.resolve(secrets));
  expect(mask("x abcdefghijklmnop 4999-password y")).toBe("x [secret] [secret] y");
});

test("when time runs out, configuration was read first and secrets are still found", async () => {
  let now = 0;
  const slow: Rule = {
    ...FACTS,
    id: "code/slow",
    appliesTo: () => true,
    checkFile() {
      now += LIMITS.secondsPerPass * 600;
      return [];
    },
  };
  const { change, source } = memoryChange({
    after: { "a.txt": "", "b.txt": FAKE_TOKEN, "package.json": "{}" },
  });
  const rules = [slow, ...RULESET.rules.filter(({ id }) => id === "secret/added")];
  const { findings, unread } = await reviewChange(
    { change, store: new FileStore(source), policy: loadPolicy([]), task: buildTask(change) },
    { ruleset: { ...RULESET, rules }, today: TODAY, isUnattended: false, clock: () => now },
  );
  expect(unread).toEqual([{ path: "b.txt", reason: expect.stringContaining("limit of 150 s") }]);
  expect(findings).toMatchObject([{ rule: "secret/added", path: "b.txt" }]);
});

test("a file that was read in time is not parsed once time has run out", async () => {
  let now = 0;
  const hoarding: Rule = {
    ...FACTS,
    id: "code/hoarding",
    async checkChange(context) {
      const documents = await Promise.all(
        ["a.py", "b.py"].map((path) => context.read("head", path)),
      );
      for (const document of documents) {
        if (document) await parseProgram(document).catch(() => null);
        now += LIMITS.secondsPerPass * 2000;
      }
      return [];
    },
  };
  const { change, source } = memoryChange({ after: { "a.py": "a = 1\n", "b.py": "b = 1\n" } });
  const ruleset = { ...RULESET, rules: [hoarding], describeChange: null };
  const { unread } = await reviewChange(
    { change, store: new FileStore(source), policy: loadPolicy([]), task: buildTask(change) },
    { ruleset, today: TODAY, isUnattended: false, clock: () => now },
  );
  expect(unread).toEqual([{ path: "b.py", reason: expect.stringContaining("limit of 150 s") }]);
});

test("a local change past the limits on files and commits is cut, configuration last", async () => {
  const commit = (branch: string, ...lines: string[]) =>
    [
      `commit refs/heads/${branch}`,
      "committer A <a@example.invalid> 1 +0000",
      "data 0",
      ...lines,
      "",
    ].join("\n");
  const paths = [...times(LIMITS.localChangedFiles, (index) => `a/${index}`), "package.json"];
  const history = [
    "blob\nmark :1\ndata 0\n",
    commit("main"),
    commit("work", "from refs/heads/main", ...paths.map((path) => `M 100644 :1 ${path}`)),
    commit("work").repeat(LIMITS.commits),
  ];
  const folder = await mkdtemp(join(tmpdir(), "remit-limits-"));
  try {
    await runGit(["init", "--bare", folder]);
    const repository = await Repository.open(folder);
    await repository.text(["fast-import"], history.join(""));
    const { files, commits, gaps } = await readLocalChange(repository, {
      base: "main",
      head: "work",
    });
    expect([files.length, commits.length]).toEqual([10_000, 2000]);
    expect(files[0]?.path).toBe("package.json");
    expect(gaps.map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/^1 of 10001 changed files/),
      expect.stringMatching(/^Only the last 2000 commits/),
    ]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
});

test("a document that does not parse is tried once", () => {
  let tries = 0;
  const analyse = oncePerDocument(() => {
    throw new Error(`try ${++tries}`);
  });
  const document = new Document("a", "");
  expect(() => analyse(document)).toThrow("try 1");
  expect(() => analyse(document)).toThrow("try 1");
});

test("commit messages past a limit are cut and named, and short ones are kept", () => {
  const { file, inLargeFiles } = LIMITS.commitMessages;
  const commitOf = (length: number) => ({ message: "a".repeat(length) }) as Commit;
  const long = times(inLargeFiles / file + 1, () => commitOf(file));
  const { commits, gaps } = withinMessageLimits([commitOf(file + 1), ...long, commitOf(300)]);
  expect(commits.map(({ message }) => message.length)).toEqual([
    200,
    ...times(inLargeFiles / file, () => file),
    200,
    300,
  ]);
  expect(gaps).toEqual([
    { path: WHOLE_CHANGE, reason: expect.stringContaining("start of 2 commit messages") },
  ]);
});

test("a title past the limit is unread", () => {
  const task = buildTask({ title: "a".repeat(LIMITS.proseCharacters + 1), description: "" });
  expect(task).toMatchObject({ title: "", gaps: [{ path: "the title" }] });
});
