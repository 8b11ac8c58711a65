import { expect, test } from "@jest/globals";
import {
  allPosted,
  BYPASS,
  checkOf,
  COPILOT_AUTHOR,
  POLICY,
  Scene,
  SKIP,
  summaryOf,
  TEST_PATH,
  TESTS,
} from "../support/on-github.js";
import { crlf, FAKE_TOKEN, json, scopeBlock } from "../support/text.js";

const scene = new Scene();

test("a clean pull request, and one with only notes, get a check and no comment", async () => {
  const repository = scene.repository({ [POLICY]: "rules: { integrity/test-skipped: warn }\n" });
  for (const files of [{ "README.md": "# Mail\n" }, SKIP]) {
    const pull = scene.agentPull(repository, files, { draft: true });
    await scene.review(pull);
    expect(checkOf(pull)?.conclusion).toBe("success");
    expect([pull.comments, pull.reviews, [...pull.labels]]).toEqual([[], [], []]);
  }
});

test("a comment carries the fix, the origin, the advisory and a suggestion", async () => {
  const log =
    "https://github.com/example-org/project/sessions/3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b";
  const commits = [
    {
      files: { ...SKIP, ...BYPASS },
      author: COPILOT_AUTHOR,
      message: `Update\n\nAgent-Logs-Url: ${log}`,
    },
  ];
  const pull = scene.repository().openPull({ title: "Update", commits });
  await scene.review(pull);

  const [bypass, skip] = pull.reviewComments.map(({ body }) => body);
  expect(pull.reviews).toMatchObject([{ state: "COMMENTED", commitId: pull.headSha }]);
  expect(bypass).toContain("matches the precondition of [CVE-2026-33068](https://github.com/");
  expect(skip).toContain("**Fix:**");
  expect(skip).toContain(
    `\`${pull.headSha.slice(0, 7)}\`, marked by Copilot · [agent's log](${log})`,
  );
  expect(skip).toContain('```suggestion\nit("doubles each time", () => {\n```');
  expect([...pull.labels]).toEqual(["remit: blocked"]);
});

test("at most five new comments are posted, and a rerun writes nothing", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 8 }, (_, index) => [`infra/${index}.yml`, `${index}\n`]),
  );
  const pull = scene.agentPull(
    scene.repository({ [POLICY]: "scope: { forbid: [infra/**] }" }),
    files,
  );
  await scene.review(pull);
  expect([pull.reviews.length, pull.reviewComments.length, pull.comments.length]).toEqual([
    1, 5, 1,
  ]);

  scene.github.clearRequests();
  await scene.review(pull);
  expect(scene.github.writes).toEqual([]);
});

test("repeats of a rule in one file share a comment", async () => {
  const pull = scene.agentPull(scene.repository(), {
    [TEST_PATH]: TESTS.replaceAll("it(", "it.skip("),
  });
  const { result } = await scene.review(pull);
  expect(result.findings).toHaveLength(2);
  expect(pull.reviewComments).toHaveLength(1);
  for (const { id } of result.findings) expect(pull.reviewComments[0]?.body).toContain(id);
});

test("bug 19: a reply, a page of chatter and a force-push repeat nothing, without GET /user", async () => {
  const repository = scene.repository();
  const pull = scene.agentPull(repository, SKIP);
  for (let index = 0; index < 120; index++) pull.comment("outsider", `Comment ${index}`);
  await scene.review(pull);
  pull.reviewComments[0]?.reply("maintainer", "Why?");

  repository.commit({ files: { "README.md": "# Mail\n" } });
  pull.forcePush({
    files: { [TEST_PATH]: `// Moved down.\n\n${SKIP[TEST_PATH]}` },
    author: COPILOT_AUTHOR,
  });
  await scene.review(pull);

  expect(pull.comments).toHaveLength(121);
  expect(pull.reviewComments.map(({ author }) => author.login)).toEqual([
    "github-actions[bot]",
    "maintainer",
  ]);
  expect(summaryOf(pull)).toContain(
    `**1 finding needs a decision** at \`${pull.headSha.slice(0, 7)}\`\n`,
  );
  expect(scene.github.requestsTo({ path: "/user" })).toEqual([]);
});

test.each(["/reviews", "/comments"])(
  "a write to %s that lands and reports a failure is not doubled",
  async (path) => {
    const pull = scene.agentPull(scene.repository(), SKIP);
    scene.github.faults.failAfterWrite({ method: "POST", path });
    await scene.review(pull);
    expect([pull.reviewComments.length, pull.comments.length]).toEqual([1, 1]);
  },
);

test("a fixed finding is marked fixed, and is opened again if it comes back", async () => {
  const pull = scene.agentPull(scene.repository(), SKIP);
  await scene.review(pull);
  pull.push({ files: { [TEST_PATH]: TESTS, ...BYPASS } });
  await scene.review(pull);
  expect(pull.reviewComments[0]?.body).toContain(`**Fixed** as of \`${pull.headSha.slice(0, 7)}\``);
  expect(summaryOf(pull)).toContain("1 new, 1 fixed since the last push");

  pull.push({ files: { ...SKIP, ".claude/settings.json": null } });
  await scene.review(pull);
  expect(pull.reviewComments.map(({ body }) => body.includes("**Fixed**"))).toEqual([false, true]);
  expect([pull.comments.length, [...pull.labels]]).toEqual([1, ["remit: needs decision"]]);
});

test("a finding whose file can no longer be read is not called fixed", async () => {
  const pull = scene.agentPull(scene.repository(), SKIP);
  await scene.review(pull);
  pull.push({ files: { [TEST_PATH]: `${SKIP[TEST_PATH]}function (` } });
  await scene.review(pull);
  expect(allPosted(pull)).not.toMatch(/\*\*Fixed|1 fixed/);
  expect(summaryOf(pull)).toContain("Incomplete: 1 of 1 file unread");
});

test("a marker in someone else's comment is ignored, and an edit to Remit's own is undone", async () => {
  const original = scene.agentPull(scene.repository(), SKIP);
  await scene.review(original);
  const pull = scene.agentPull(original.repository, SKIP);
  const forged = pull.comment("outsider", summaryOf(original) ?? "");
  await scene.review(pull);
  expect([pull.comments.length, pull.reviewComments.length, forged.editor]).toEqual([2, 1, null]);

  const own = pull.comments[1];
  own?.edit("maintainer", own.body.replace("1 finding needs", "Nothing needs"));
  await scene.review(pull);
  expect(own?.body).toContain("1 finding needs a decision");
  expect(pull.reviewComments).toHaveLength(1);
});

test("bug 21: line endings change neither a scope block nor a finding's id", async () => {
  const body = `Update.\n\n${scopeBlock("paths:", "  - docs/**")}`;
  const plain = scene.agentPull(scene.repository(), SKIP, { body });
  const windows = scene.github.createRepository({
    name: "windows",
    files: { [TEST_PATH]: crlf(TESTS) },
  });
  const edited = scene.agentPull(
    windows,
    { [TEST_PATH]: crlf(SKIP[TEST_PATH]) },
    { body: crlf(body) },
  );
  const idsOf = async (pull: typeof plain) =>
    (await scene.review(pull)).result.findings.map(({ id }) => id);
  const ids = await idsOf(plain);
  expect(ids).toHaveLength(2);
  expect(await idsOf(edited)).toEqual(ids);
});

test("a secret in flagged content is repeated nowhere", async () => {
  const hooks = {
    Stop: [{ hooks: [{ type: "command", command: `notify --token ${FAKE_TOKEN}` }] }],
  };
  const pull = scene.agentPull(
    scene.repository(),
    { ".claude/settings.json": json({ hooks }) },
    { title: `Use ${FAKE_TOKEN}` },
  );
  const { result } = await scene.review(pull);
  expect(allPosted(pull)).toContain("notify --token [secret]");
  expect(allPosted(pull) + JSON.stringify(result)).not.toContain(FAKE_TOKEN.slice(4));
});

test.each([
  ["blocking-only", ["block"], "no agent detected, so only blocking findings count"],
  ["full", ["block", "review"], "and 1 more finding"],
  ["skip", [], "Not reviewed: no agent detected"],
])(
  "with no agent and unattributed: %s, the check's title says what was done",
  async (depth, levels, title) => {
    const repository = scene.repository({ [POLICY]: `unattributed: ${depth}\n` });
    const pull = repository.openPull({ title: "Update", files: { ...SKIP, ...BYPASS } });
    const { result } = await scene.review(pull);
    expect(result.findings.map(({ level }) => level)).toEqual(levels);
    expect(checkOf(pull)?.title).toContain(title);
  },
);
