import { afterAll, afterEach, expect, test } from "@jest/globals";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import { LIMITS } from "../../core/limits.js";
import { limitMemoryBy } from "../../core/memory.js";
import { gaugeOf } from "../../pipeline/memory-cap.js";
import { GitRepository } from "../stand-in/git-repository.js";
import { BYPASS } from "../support/on-github.js";
import { reviewSample } from "../support/review-sample.js";
import { ROOT, runNode } from "../support/run.js";
import { FAKE_TOKEN } from "../support/text.js";

const MEGABYTE = 1024 * 1024;
const NO_ROOM = expect.stringContaining("limit of 1000 MB of memory");

const folder = mkdtempSync(join(tmpdir(), "remit-memory-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => limitMemoryBy(() => true));

/** A process that holds so many megabytes, of which collecting frees the garbage. */
function processWith(megabytes: { live: number; garbage: number }) {
  const state = { ...megabytes, collections: 0 };
  const hasRoomFor = gaugeOf({
    used: () => (state.live + state.garbage) * MEGABYTE,
    collect: () => Object.assign(state, { garbage: 0, collections: state.collections + 1 }),
  });
  return { state, hasRoomFor };
}

test.each([
  ["an ordinary review", { live: 100, garbage: 50 }, true, 0],
  ["garbage", { live: 300, garbage: 450 }, true, 1],
  ["what is still in use", { live: 600, garbage: 100 }, false, 2],
])("the largest parse, beside %s", (_, megabytes, fits, collections) => {
  const { state, hasRoomFor } = processWith(megabytes);
  expect([hasRoomFor(LIMITS.memory.parseBytes), state.collections]).toEqual([fits, collections]);
});

test("a full process is not collected for each small file, and recovers", () => {
  const { state, hasRoomFor } = processWith({ live: 800, garbage: 0 });
  expect([1, 2, 3].map(() => hasRoomFor(MEGABYTE))).toEqual([false, false, false]);
  expect(state.collections).toBe(2);
  Object.assign(state, { live: 100, garbage: 700 });
  expect(hasRoomFor(LIMITS.memory.parseBytes)).toBe(true);
});

test("analyses that are only kept to save time are dropped before a file is refused", () => {
  let analyses = 0;
  const analyse = oncePerDocument(() => ++analyses);
  const document = new Document("a", "a");
  const analyseBeside = (live: number) => {
    processWith({ live, garbage: 0 }).hasRoomFor(LIMITS.memory.parseBytes);
    return analyse(document);
  };
  expect([100, 480, 600].map(analyseBeside)).toEqual([1, 1, 2]);
});

test("a file with no room is unread, even where its reader would go on, and the rest is reviewed", async () => {
  limitMemoryBy((bytes) => bytes < MEGABYTE);
  const after = {
    ...BYPASS,
    "a.py": `${"a = 1\n".repeat(200)}token = "${FAKE_TOKEN}"\n`,
    "migrations/1.sql": "DROP TABLE users;\n".repeat(100),
  };
  const { unread, findings } = await reviewSample({ after });
  expect(unread).toEqual([
    { path: "a.py", reason: NO_ROOM },
    { path: "migrations/1.sql", reason: NO_ROOM },
  ]);
  expect(findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["agent-config/auto-approval", "secret/added"]),
  );
  expect((await reviewSample({ after: BYPASS })).unread).toEqual([]);
});

test("lines that would not fit are unread, and the smaller files are read", async () => {
  limitMemoryBy((bytes) => bytes <= 2500 * LIMITS.memory.lineBytes);
  const after = { "a.txt": "a\n".repeat(2000), "b.txt": `${"b\n".repeat(1000)}${FAKE_TOKEN}` };
  const { unread, findings } = await reviewSample({ after });
  expect(unread).toEqual([{ path: "a.txt", reason: NO_ROOM }]);
  expect(findings[0]).toMatchObject({ rule: "secret/added", path: "b.txt" });
});

test("the command ends as incomplete where its process is full", async () => {
  const repository = new GitRepository({ parentFolder: folder });
  const base = repository.commit({ files: { "a.txt": "a\n" } });
  const head = repository.commit({ files: { "a.sh": "ls\n" } });
  const full = join(folder, "full.cjs");
  writeFileSync(full, "process.memoryUsage.rss = () => 2 ** 30;");
  const args = ["--repo", repository.path, "--base", base, "--head", head, "--format", "json"];
  const command = [join(ROOT, "dist/remit.cjs"), "review", ...args];
  const { status, stdout } = await runNode(["--require", full, ...command]);
  expect(JSON.parse(stdout)).toMatchObject({ unread: [{ path: "a.sh", reason: NO_ROOM }] });
  expect(status).toBe(3);
});
