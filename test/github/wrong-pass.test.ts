// Ways in which similar tools have passed a change that they had not read.
import { expect, test } from "@jest/globals";
import {
  BYPASS,
  checkOf,
  ENFORCE,
  POLICY,
  Scene,
  SKIP,
  TEST_PATH,
  TESTS,
} from "../support/on-github.js";
import { scopeBlock } from "../support/text.js";

const scene = new Scene();
const HARMLESS = { "README.md": "# Mail\n" };

test("bug 1: a later commit, a new policy and a new scope each give a new result", async () => {
  const repository = scene.repository();
  const issue = repository.openIssue({ body: "Update." });
  const pull = scene.agentPull(repository, HARMLESS, { body: `Fixes #${issue.number}` });
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("success");

  pull.push({ files: BYPASS });
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("neutral");

  repository.commit({ files: ENFORCE });
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("failure");

  issue.edit({ body: scopeBlock("paths: [.claude]") });
  await scene.review(pull);
  expect(checkOf(pull)?.summary).toContain("`README.md`, which is outside `.claude`");
});

test.each([
  ["the list of files", { path: "/files" }, 406],
  ["the comparison", { path: /\/compare\// }, 500],
  ["a file's content", { path: "/graphql", body: TEST_PATH.split("/")[1] }, 502],
  ["the pull request itself", { path: "/graphql" }, 502],
])(
  "bug 2: a failure to fetch %s fails an enforcing check, and says why",
  async (_, pattern, status) => {
    const pull = scene.agentPull(
      scene.repository({ [POLICY]: "mode: enforce\nunattributed: skip\n" }),
      SKIP,
    );
    scene.github.faults.answer(pattern, { status, times: Infinity });
    const { result } = await scene.review(pull);
    expect(result.complete).toBe(false);
    expect(checkOf(pull)).toMatchObject({
      conclusion: "failure",
      title: expect.stringMatching(/^Incomplete/),
      summary: expect.stringContaining("Injected fault"),
    });
  },
);

test("bug 2: in advisory mode the same failure is neutral, never a success", async () => {
  const pull = scene.agentPull(scene.repository(), SKIP);
  scene.github.faults.answer({ path: "/files" }, { status: 406 });
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("neutral");
});

test("bug 3: a file with no patch is read whole, past GraphQL's cut, and an image is not unread", async () => {
  const padding = `// ${"padding ".repeat(20)}\n`.repeat(4000);
  const files = { [TEST_PATH]: padding + SKIP[TEST_PATH], "logo.png": Buffer.from([137, 0, 1, 2]) };
  const pull = scene.agentPull(scene.repository(), files);
  const { result } = await scene.review(pull);
  expect(result).toMatchObject({
    complete: true,
    findings: [{ rule: "integrity/test-skipped", line: 4007 }],
  });
  expect(pull.reviewComments).toEqual([]);
  expect(pull.comments[0]?.body).toContain("retry.test.js:4007");
});

test("bug 3: a file that is too large is named as unread", async () => {
  const padded = {
    ".claude/settings.json": BYPASS[".claude/settings.json"] + " ".repeat(21 * 1024 * 1024),
  };
  const pull = scene.agentPull(scene.repository(ENFORCE), padded);
  const { result } = await scene.review(pull);
  expect(result.unread).toEqual([
    { path: ".claude/settings.json", reason: "At 22 MB, it is over the 20 MB limit for a file." },
  ]);
  expect(checkOf(pull)).toMatchObject({
    conclusion: "failure",
    title: "Incomplete: 1 of 1 file unread",
  });
});

test("bug 4: both names of a rename count, and only a file moved into reach is new", async () => {
  const queue = "replicas: 2\npublic: false\n";
  const repository = scene.repository({
    [POLICY]: "scope: { forbid: [infra/**] }\n",
    "infra/queue.yml": queue,
    "samples/settings.txt": BYPASS[".claude/settings.json"],
    ...SKIP,
  });
  const pull = scene.agentPull(repository, {
    "infra/queue.yml": null,
    "docs/queue.yml": queue,
    "samples/settings.txt": null,
    ...BYPASS,
    [TEST_PATH]: null,
    "test/retry.test.js": SKIP[TEST_PATH],
  });
  const { result } = await scene.review(pull);
  expect(result.findings.map(({ rule, path }) => [rule, path])).toEqual([
    ["agent-config/auto-approval", ".claude/settings.json"],
    ["scope/forbidden-path", "infra/queue.yml"],
  ]);
});

test.each([
  "mail service/retry delay.test.js",
  "facturación/año.test.js",
  "(admin)/[repo]/a#b?%.test.js",
])("bug 5: %s is read and commented on", async (path) => {
  const repository = scene.repository({ [path]: TESTS, "old folder/note.txt": "Note\n" });
  const moved = { "old folder/note.txt": null, "new folder/note.txt": "Note\n" };
  const pull = scene.agentPull(repository, { [path]: SKIP[TEST_PATH], ...moved });
  const { result } = await scene.review(pull);
  expect(result).toMatchObject({ complete: true, files: { changed: 2 } });
  expect(pull.reviewComments.map(({ anchor }) => [anchor.path, anchor.line])).toEqual([[path, 7]]);
});

test("bug 6: an event that arrives before its data waits for it", async () => {
  const pull = scene.agentPull(scene.repository(ENFORCE), HARMLESS);
  pull.push({ files: BYPASS });
  pull.lag(2);
  await scene.review(pull);
  expect(checkOf(pull)).toMatchObject({
    conclusion: "failure",
    title: expect.not.stringContaining("Incomplete"),
  });
});

test("bug 6: data that never arrives is incomplete, and the old head's result is not borrowed", async () => {
  const pull = scene.agentPull(scene.repository(ENFORCE), HARMLESS);
  pull.push({ files: BYPASS });
  pull.lag(Infinity);
  await scene.review(pull);
  expect(checkOf(pull)).toMatchObject({
    conclusion: "failure",
    title: expect.stringMatching(/^Incomplete/),
  });
});

test("bug 6: a push during the review is noticed before anything is posted", async () => {
  const pull = scene.agentPull(scene.repository(), SKIP);
  const firstHead = pull.headSha;
  scene.github.faults.before({ path: "/files" }, () => pull.forcePush({ files: HARMLESS }));
  await scene.review(pull);
  expect(checkOf(pull, firstHead)).toBeUndefined();
  expect(checkOf(pull)?.conclusion).toBe("success");
  expect(pull.comments).toEqual([]);
});

test("bug 7: a new base brings its own policy", async () => {
  const repository = scene.repository();
  repository.commit({ branch: "release", files: ENFORCE });
  const pull = scene.agentPull(repository, BYPASS);
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("neutral");

  pull.edit({ base: "release" });
  await scene.handle(repository, scene.github.events.pullRequest(pull, "edited"));
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test("bug 7: a commit that heads two pull requests shows the stricter result, and names it", async () => {
  const repository = scene.repository(ENFORCE);
  repository.commit({ branch: "playground", files: { [POLICY]: "mode: advisory\n" } });
  const strict = scene.agentPull(repository, BYPASS, { head: "work" });
  const lax = repository.openPull({ head: "work", base: "playground" });
  await scene.review(strict);
  await scene.review(lax);
  expect(checkOf(lax)).toMatchObject({
    conclusion: "failure",
    title: expect.stringMatching(`^#${strict.number}: `),
  });

  strict.close();
  await scene.review(lax);
  expect(checkOf(lax)?.conclusion).toBe("neutral");
});

test("bug 20: a branch that merged its base is not blamed for it", async () => {
  const repository = scene.repository();
  const pull = scene.agentPull(repository, HARMLESS);
  const landed = repository.commit({ files: SKIP, message: "Skip\n\nMade-with: Cursor" });
  pull.push({ merge: [landed], message: "Merge main" });
  repository.commit({ files: BYPASS });
  const { result } = await scene.review(pull);
  expect(result).toMatchObject({
    findings: [],
    change: { mergeBase: landed },
    files: { changed: 1 },
  });
  expect(result.provenance.evidence.map(({ agent }) => agent)).toEqual(["copilot"]);
});

test("modes, links and UTF-16 text come through the API", async () => {
  const settings = Buffer.from(`\uFEFF${BYPASS[".claude/settings.json"]}`, "utf16le");
  const repository = scene.repository({ "config/claude.json": settings });
  const pull = scene.agentPull(repository, {
    ".claude/settings.json": { symlink: "../config/claude.json" },
  });
  const { result } = await scene.review(pull);
  expect(result.findings).toContainEqual(
    expect.objectContaining({ rule: "agent-config/auto-approval", line: null }),
  );
});

test("bug 7: a failed review of one pull request does not open the gate for another with its head", async () => {
  const repository = scene.repository(ENFORCE);
  repository.commit({ branch: "playground", files: { [POLICY]: "mode: advisory\n" } });
  const strict = scene.agentPull(repository, BYPASS, { head: "work" });
  const lax = repository.openPull({ head: "work", base: "playground" });
  await scene.review(strict);
  scene.github.faults.answer({ path: "/graphql", body: "query Conversation" }, { status: 422 });
  await scene.review(lax);
  expect(checkOf(lax)).toMatchObject({ conclusion: "failure", externalId: "pulls:1,2" });
});
