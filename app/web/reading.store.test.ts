import { createHash } from "node:crypto";
import { expect, test } from "@jest/globals";
import { atHead, blocking, BY_CLAUDE, clean } from "../../test/support/queue-results.js";
import { needingDecision } from "../../test/support/queue-results.js";
import { QueueScene } from "../../test/support/queue-scene.js";
import { QueueSite } from "../../test/support/queue-site.js";
import { reviewSample, type Sample } from "../../test/support/review-sample.js";
import { createStore, restoreFirstVersion } from "../../test/support/stores.js";
import { wordsOf } from "../../test/support/visitor.js";
import { DAY } from "./time.js";

const scene = new QueueScene();
const wordsAt = async (address: string) => wordsOf(await scene.visitor.get(address));

const linesOf = (word: string, length: number) =>
  Array.from({ length }, (_, index) => `${word} ${index}\n`).join("");
const NOTES = linesOf("note", 30);
const byAgent = (sample: Sample) => reviewSample({ ...BY_CLAUDE, isUnattended: true, ...sample });
const editing = (line: number, text: string) =>
  byAgent({
    before: { "notes.txt": NOTES },
    after: { "notes.txt": NOTES.replace(`note ${line}\n`, text) },
  });
const MIGRATION = { "migrations/002_drop.sql": "DROP TABLE documents;\n" };

test("each lane holds its open pull requests by agents, with size and highlights", async () => {
  await scene.store(1, await editing(3, "changed\n"));
  await scene.store(2, await byAgent({ after: MIGRATION }));
  await scene.store(3, await byAgent({ after: { "long.txt": linesOf("line", 80) } }));
  await scene.store(4, await byAgent({}));
  await scene.store(5, await clean());
  await scene.store(6, await editing(20, "merged\n"), { state: "merged" });
  const views = ["open", "careful", "ordinary", "quick", "empty"];
  const lists = await Promise.all(views.map((view) => scene.listed(`view=${view}`)));
  expect(lists).toEqual([[2, 3, 1, 4], [2], [3], [1], [4]]);
  expect(await wordsAt("/?view=careful")).toMatch(/drops the table documents.*1 line in 1 file/);
  expect(await wordsAt(`/pulls/${scene.repository.fullName}/2`)).toMatch(
    /Brief Careful It has.*drops the table documents migrations\/002_drop.sql:1/,
  );
});

test("a search looks in titles, numbers, people and paths, and has no wildcards", async () => {
  await scene.store(1, await editing(3, "changed\n"), { title: "Größe at 100%" });
  await scene.store(12, await byAgent({ after: MIGRATION }), { author: "dana" });
  const searches = ["GRÖßE 100", "#12", "dana", "002_drop", "%", "a_", "\0"];
  const found = searches.map((text) =>
    scene.listed(`view=open&search=${encodeURIComponent(text)}`),
  );
  expect(await Promise.all(found)).toEqual([[1], [12], [12], [12], [1], [], [12, 1]]);
});

test("a change with more paths than a search takes in is still listed", async () => {
  const names = Array.from({ length: 100 }, (_, index) =>
    createHash("sha256").update(`${index}`).digest("hex"),
  );
  await scene.store(
    1,
    await byAgent({ after: Object.fromEntries(names.map((name) => [`é/${name}`, "a\n"])) }),
  );
  expect(await scene.listed("view=open&search=change")).toEqual([1]);
});

test("the later of two like patches can be closed, until the earlier one is", async () => {
  const patch = await editing(3, linesOf("new", 20));
  await scene.store(2, patch);
  await scene.store(1, patch);
  await scene.store(3, await editing(3, linesOf("new", 21)));
  await scene.store(4, await editing(3, linesOf("other", 20)));
  await scene.store(5, await editing(25, "far away\n"));
  expect(await scene.listed("view=closable")).toEqual([2, 3]);
  expect(await wordsAt("/?view=closable")).toMatch(
    /The same patch as #1.*Nearly the same patch as #1, #2/,
  );
  expect(await scene.listed("view=colliding")).toEqual([2, 1, 3, 4]);

  await scene.store(1, patch, { state: "closed" });
  await scene.store(4, null, { head: "c".repeat(40) });
  expect(await scene.listed("view=closable")).toEqual([3]);
  expect(await scene.listed("view=colliding")).toEqual([]);
  await scene.store(3, null, { state: "merged" });
  expect(await scene.listed("view=closable")).toEqual([2]);
  expect(await wordsAt("/?view=closable")).toContain("same patch as #3 (merged)");
});

test("so can one that is empty and idle, on the base, or for a closed issue", async () => {
  const sources = [{ kind: "issue" as const, label: "#7", title: "Resize", author: null }];
  const forIssue = async (line: number) => ({
    ...(await editing(line, "x\n")),
    task: { title: "", sources },
  });
  const landed = await editing(28, "landed\n");
  await scene.store(1, await byAgent({}));
  await scene.store(2, await byAgent({}), {
    updatedAt: new Date(Date.now() - 3 * DAY).toISOString(),
  });
  await scene.store(3, { ...landed, footprint: { ...landed.footprint!, isOnBase: true } });
  await scene.store(4, await forIssue(1));
  await scene.store(5, await forIssue(9));
  expect(await scene.listed("view=closable")).toEqual([3, 2]);
  await scene.store(5, null, { state: "merged" });
  expect(await wordsAt("/?view=closable")).toMatch(
    /Already on the base.*Its issue was closed by #5.*No changes, last touched 3 days ago/,
  );
});

test("a like patch in another repository is no duplicate, and stays hidden", async () => {
  const patch = await editing(3, "changed\n");
  const vault = scene.site.github.createRepository({ name: "vault", private: true });
  for (const number of [1, 2]) await scene.site.store(vault, { number }, patch);
  await scene.store(3, patch);
  const writer = await scene.site.signIn("writer");
  expect(await scene.listed("view=closable", writer)).toEqual([]);
  expect(wordsOf(await writer.get("/?view=open"))).toMatch(/All open 1.*be closed 0Colliding 0/);
  expect(wordsOf(await writer.get("/?view=open"))).not.toMatch(/vault|same patch/);
});

test("under a rule filter a row names the finding that matched, and the figures follow", async () => {
  const [blocked, skipped] = [await blocking(), await needingDecision()];
  await scene.store(1, { ...blocked, findings: [...blocked.findings, ...skipped.findings] });
  await scene.store(2, blocked, { state: "merged" });
  await scene.store(3, blocked);
  const filtered = await wordsAt("/?view=all&rule=integrity/test-skipped");
  expect(filtered).toContain(`${skipped.findings[0].title} src/mail.test.js:1`);
  expect(filtered).toMatch(
    /1 open pull request under these filters.*Blocking 1.*Those that fixed it/,
  );
  expect(await wordsAt("/?view=merged")).toContain("merged just now");
});

test("a page shows the code before and after, what an advisory is, and a readable record", async () => {
  const result = await needingDecision();
  const citation = { id: "CVE-2025-53773", product: "", url: "", relation: "related" as const };
  result.findings[0].citations = [citation];
  const page = await scene.open(1, result);
  expect(wordsOf(page)).toMatch(/Before 1test\(.*After 1test\.skip\(.*Injected instructions could/);
  expect(page.text).toContain("https://www.cve.org/CVERecord?id=CVE-2025-53773");
  expect(wordsOf(page)).toContain("An override cannot be undone");
  expect(wordsOf(await scene.press(page, "Accept", { reason: "Fine" }))).toContain(
    `Record of decisions Accepted ${result.findings[0].title} in src/mail.test.js`,
  );
});

test("a merged commit with no result is never shown as having nothing to decide", async () => {
  const path = await scene.store(1, atHead(await clean(), "b".repeat(40)), {
    state: "merged",
    head: "c".repeat(40),
  });
  expect(await wordsAt("/")).toMatch(/No result yet.*Change 1.*merged at ccccccc/);
  expect(await wordsAt(path)).toMatch(
    /Not reviewed.*that was merged, ccccccc, has not been reviewed/,
  );
});

test("a store of the first release shows whole, though its results have no brief", async () => {
  const database = await restoreFirstVersion(await createStore());
  const site = await QueueSite.start(database.store);
  try {
    const { id, fullName } = site.github.createRepository();
    expect(id).toBe(500_000);
    const visitor = await site.signIn("maintainer");
    const read = async (address: string) => wordsOf(await visitor.get(address));
    for (const query of [
      "",
      "view=open&agent=claude-code",
      "rule=scope/forbidden-path&search=tune",
    ])
      expect(await read(`/?${query}`)).toContain("Tune the queue");
    expect(await read(`/pulls/${fullName}/1`)).toMatch(
      /To decide 1.*Decided 3.*Agreed with the team/,
    );
    expect(JSON.parse(await read("/export/findings.json?days=all"))).toHaveLength(5);
    expect(JSON.parse(await read("/export/decisions.json?days=all"))).toHaveLength(3);
  } finally {
    await site.close();
    await database.remove();
  }
});
