// Ways in which similar tools have failed to post, or left a merge stuck.
import { expect, test } from "@jest/globals";
import {
  BYPASS,
  checkOf,
  ENFORCE,
  POLICY,
  Scene,
  SKIP,
  summaryOf,
  TEST_PATH,
} from "../support/on-github.js";

const scene = new Scene();
const FORBID = { [POLICY]: "mode: enforce\nscope: { forbid: [infra/**] }\n" };

function manyFiles(count: number, folder: string) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${folder}/file-${index}.txt`, `Text ${index}\n`]),
  );
}

test("bug 9: a removal is anchored on the left, and what has no line goes to the summary", async () => {
  const repository = scene.repository({
    ...FORBID,
    "infra/a.yml": "one\ntwo\n",
    "infra/run.sh": "true\n",
  });
  const pull = scene.agentPull(repository, {
    "infra/a.yml": "one\n",
    "infra/run.sh": { executable: "true\n" },
  });
  await scene.review(pull);
  expect(pull.reviewComments.map(({ anchor }) => anchor)).toMatchObject([
    { path: "infra/a.yml", line: 2, side: "LEFT" },
  ]);
  expect(summaryOf(pull)).toContain("infra/run.sh");
});

test("bug 9: when GitHub rejects the review, the check and the summary hold every finding", async () => {
  const pull = scene.agentPull(scene.repository(), { ...SKIP, ...BYPASS });
  scene.github.faults.answer({ method: "POST", path: "/reviews" }, { status: 422 });
  const { result, publication } = await scene.review(pull);
  expect(publication).toBe("posted");
  expect(result.findings).toHaveLength(2);
  for (const { id } of result.findings) {
    expect(summaryOf(pull)).toContain(id);
    expect(checkOf(pull)?.summary).toContain(id);
  }
});

test.each([101, 301])("bug 10: the last of %i files is read", async (count) => {
  const pull = scene.agentPull(scene.repository(), { ...manyFiles(count - 1, "data"), ...SKIP });
  const { result } = await scene.review(pull);
  expect(result).toMatchObject({
    complete: true,
    files: { changed: count },
    findings: [{ path: TEST_PATH }],
  });
});

test("bug 11: 1,700 renames are 1,700 files", async () => {
  const before = manyFiles(1700, "old");
  const removed = Object.fromEntries(Object.keys(before).map((path) => [path, null]));
  const pull = scene.agentPull(scene.repository(before), { ...removed, ...manyFiles(1700, "new") });
  expect((await scene.review(pull)).result).toMatchObject({
    complete: true,
    files: { changed: 1700 },
  });
});

test("bug 11: at 3,001 files, it says how many went unread", async () => {
  const pull = scene.agentPull(scene.repository(ENFORCE), manyFiles(3001, "data"));
  await scene.review(pull);
  expect(checkOf(pull)).toMatchObject({
    conclusion: "failure",
    summary: expect.stringContaining("1 of 3001 changed files went unread"),
  });
});

test("bug 12: a long report is cut by whole findings, worst first, and says how many", async () => {
  const pull = scene.agentPull(scene.repository(FORBID), {
    ...manyFiles(400, `infra/${"长".repeat(60)}`),
    ...SKIP,
  });
  const { result } = await scene.review(pull);
  const [worst] = result.findings;
  for (const report of [summaryOf(pull) ?? "", checkOf(pull)?.summary ?? ""]) {
    expect(Buffer.byteLength(report)).toBeLessThanOrEqual(65_535);
    expect(report).toContain(worst?.id);
    expect(report).not.toContain("is now skipped");
    expect(report).toMatch(/\d+ more left out for length/);
  }
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test.each([
  ["no failure", {}, 0],
  ["a first batch that lands and reports a failure", { method: "POST", path: "/check-runs" }, 1],
  ["a second batch that lands and reports a failure", { method: "PATCH", path: /check-runs/ }, 1],
])("bug 13: 79 annotations arrive once each, with %s", async (_, pattern, times) => {
  const pull = scene.agentPull(scene.repository(FORBID), manyFiles(79, "infra"));
  scene.github.faults.failAfterWrite(pattern, { times });
  await scene.review(pull);
  const [check, another] = pull.repository.checkRuns(pull.headSha);
  expect(another).toBeUndefined();
  expect(check?.annotations).toHaveLength(79);
  expect(new Set(check?.annotations.map(({ path }) => path)).size).toBe(79);
});

test("bug 15: a merge group gets the queued pull request's result, not the batch's", async () => {
  const repository = scene.repository(FORBID);
  const blocked = scene.agentPull(repository, { "infra/a.yml": "new\n" });
  const clean = scene.agentPull(repository, { "README.md": "# Mail\n" });
  const first = scene.github.events.mergeGroup(blocked);
  const second = scene.github.events.mergeGroup(clean, first.payload.merge_group.head_sha);
  await scene.handle(repository, first);
  await scene.handle(repository, second);
  expect(checkOf(blocked, first.payload.merge_group.head_sha)).toMatchObject({
    name: "Remit",
    conclusion: "failure",
  });
  expect(checkOf(clean, second.payload.merge_group.head_sha)).toMatchObject({
    name: "Remit",
    conclusion: "success",
  });
  expect([...blocked.comments, ...clean.comments]).toEqual([]);
});

test("bug 16: a secondary rate limit is waited out, and one review is posted", async () => {
  const pull = scene.agentPull(scene.repository(), { ...SKIP, ...BYPASS });
  scene.github.faults.secondaryLimit({ method: "POST", path: "/reviews" }, { times: 2 });
  await scene.review(pull);
  expect(scene.github.requestsTo({ path: "/reviews" }).map(({ status }) => status)).toEqual([
    403, 403, 200,
  ]);
  expect(pull.reviews).toHaveLength(1);
});

test.each([
  ["that does not end", 1, 4],
  ["of an hour", 3600, 1],
])("bug 16: a limit %s is not retried for ever", async (_, retryAfter, tries) => {
  const pull = scene.agentPull(scene.repository(), SKIP);
  scene.github.faults.secondaryLimit(
    { method: "POST", path: "/reviews" },
    { times: Infinity, retryAfter },
  );
  const { result } = await scene.review(pull);
  expect(scene.github.requestsTo({ path: "/reviews" })).toHaveLength(tries);
  expect(result.unread[0]?.reason).toContain("secondary rate limit");
});

test("bug 18: an empty draft gets a check that says so, and nothing else", async () => {
  const pull = scene.repository(ENFORCE).openPull({ draft: true });
  await scene.review(pull);
  expect(checkOf(pull)).toMatchObject({ conclusion: "success", title: "No changes yet" });
  expect(scene.github.writes).toHaveLength(1);
});

test("more than 250 commits are all read", async () => {
  const commits = Array.from({ length: 260 }, (_, index) => ({
    files: { "count.txt": `${index}\n` },
    message: index === 259 ? "Count\n\nMade-with: Cursor" : "Count",
  }));
  const { result } = await scene.review(scene.repository().openPull({ commits }));
  expect(result).toMatchObject({ complete: true, provenance: { agent: "cursor" } });
  expect(result.provenance.commits).toHaveLength(260);
});
