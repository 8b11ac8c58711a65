import { expect, test } from "@jest/globals";
import { allPosted, checkOf, POLICY, Scene, SKIP } from "../support/on-github.js";
import { scopeBlock } from "../support/text.js";

const scene = new Scene();
const DOCS_ONLY = scopeBlock("paths: [docs/**]");
const OUTSIDE = { "src/fee.txt": "25\n" };
const TEAM = { contributor: "write", colleague: "write" } as const;

test.each([
  ["a maintainer", "maintainer", null, "maintainer", "block"],
  ["an outsider", "outsider", null, "self-declared", "review"],
  ["the pull request's author, who may write", "contributor", null, "self-declared", "review"],
  ["a maintainer, into an outsider's issue", "outsider", "colleague", "maintainer", "block"],
  ["the author, into a maintainer's issue", "maintainer", "contributor", "self-declared", "review"],
])("a scope block written by %s", async (_, author, editor, source, level) => {
  const repository = scene.repository({}, TEAM);
  const issue = repository.openIssue({ author, body: editor ? "Later." : DOCS_ONLY });
  if (editor) issue.edit({ editor, body: DOCS_ONLY });
  const { result } = await scene.review(
    scene.agentPull(repository, OUTSIDE, { body: `Closes #${issue.number}` }),
  );
  expect(result).toMatchObject({ scope: { source }, findings: [{ level }] });
});

test("a maintainer who only corrects an outsider's prose does not adopt their block", async () => {
  const repository = scene.repository();
  const issue = repository.openIssue({ author: "outsider", body: `Teh docs.\n${DOCS_ONLY}` });
  issue.edit({ editor: "maintainer", body: `The docs.\n${DOCS_ONLY}` });
  const { result } = await scene.review(scene.agentPull(repository, OUTSIDE, { body: "Fixes #1" }));
  expect(result.scope.source).toBe("self-declared");
});

test("a stacked pull request finds its issue by keyword, but not by a passing mention or in code", async () => {
  const repository = scene.repository();
  repository.commit({ branch: "feature", files: { "feature.txt": "1\n" } });
  for (const title of ["Wanted", "Mentioned", "Quoted as code"]) repository.openIssue({ title });
  const body = "Resolves: example-org/project#1. See #2, and write `Fixes #3`.";
  const { result } = await scene.review(
    scene.agentPull(repository, OUTSIDE, { base: "feature", body }),
  );
  expect(result.task.sources).toEqual([
    { kind: "issue", label: "#1", title: "Wanted", author: "maintainer" },
  ]);
});

test("a maintainer's broken scope block makes the review incomplete", async () => {
  const repository = scene.repository();
  repository.openIssue({ body: `Please.\n\n${scopeBlock("path: [docs/**]")}` });
  const { result } = await scene.review(scene.agentPull(repository, OUTSIDE, { body: "Fixes #1" }));
  expect(result.unread).toEqual([
    { path: "#1", reason: expect.stringContaining("Line 4: `path` is not a known key") },
  ]);
});

test("nothing from a private issue in another repository is used or posted", async () => {
  const repository = scene.repository();
  const hidden = scene.github.createRepository({ name: "confidential-plans", private: true });
  const open = scene.github.createRepository({ name: "tracker" });
  const secretive = {
    title: "Confidential title",
    body: `Confidential body\n${scopeBlock("paths: [confidential/**]")}`,
  };
  hidden.openIssue(secretive);
  open.openIssue({ title: "Public title" });
  const pull = scene.agentPull(repository, SKIP, {
    body: `Fixes ${hidden.fullName}#1\nFixes ${open.fullName}#1`,
  });
  pull.linkIssue(hidden.openIssue(secretive));

  const { result } = await scene.review(pull, scene.github.tokens.installation(repository));
  expect(allPosted(pull)).toContain("Public title");
  expect(allPosted(pull)).toContain("1 closing reference did not count");
  expect(allPosted(pull) + JSON.stringify(result)).not.toMatch(/confidential/i);
});

const ORGANISATION_POLICY = `
mode: enforce
scope: { forbid: ["{src,confidential}/*.txt"] }
waivers:
  - { rule: integrity/test-skipped, path: "**", reason: Confidential reason, expires: 2999-01-01 }
`;

async function reviewUnder(policy: string, isPrivate: boolean, own = {}) {
  scene.github.createRepository({
    name: ".github",
    private: isPrivate,
    files: { [POLICY]: policy },
  });
  const pull = scene.agentPull(scene.repository(own), { ...SKIP, ...OUTSIDE });
  const { result } = await scene.review(pull, scene.github.tokens.installation(pull.repository));
  return { pull, result, said: allPosted(pull) + JSON.stringify(result) };
}

test("the repository's policy is laid over the organisation's", async () => {
  const { pull, result, said } = await reviewUnder(ORGANISATION_POLICY, false, {
    [POLICY]: "mode: advisory\n",
  });
  expect(result.policy.sources).toEqual(["example-org/.github:.github/remit.yml", POLICY]);
  expect(result).toMatchObject({
    findings: [{ rule: "scope/forbidden-path" }],
    waived: [{ rule: "integrity/test-skipped" }],
  });
  expect(checkOf(pull)?.conclusion).toBe("neutral");
  expect(said).toContain("Confidential reason");
});

test("a private organisation policy applies, and is never quoted", async () => {
  const { pull, result, said } = await reviewUnder(ORGANISATION_POLICY, true);
  expect(result).toMatchObject({
    findings: [{ rule: "scope/forbidden-path" }],
    waived: [{ rule: "integrity/test-skipped" }],
  });
  expect(checkOf(pull)?.conclusion).toBe("failure");
  expect(said).not.toMatch(/confidential|2999/i);
});

test("nor is it quoted when it is invalid", async () => {
  const { result, said } = await reviewUnder("mode: enforce\nconfidential-key: 1\n", true);
  expect(result.unread).toMatchObject([
    { reason: expect.stringContaining("Invalid policy at line 2") },
  ]);
  expect(said).not.toMatch(/confidential/i);
});

test.each(["opener", "pusher", "signer"])("an agent's account as %s is verified", async (kind) => {
  const agent = scene.github.addBot("devin-ai-integration[bot]", { id: 158243242 });
  const commit = {
    files: OUTSIDE,
    author: "contributor",
    signature: kind === "signer" ? { signer: agent } : undefined,
  };
  const pull = scene.repository().openPull({
    author: kind === "opener" ? agent : "contributor",
    pusher: kind === "pusher" ? agent : "contributor",
    commits: [commit],
  });
  const { result } = await scene.review(pull);
  expect(result.provenance).toMatchObject({
    agent: "devin",
    level: "verified",
    evidence: [{ kind }],
  });
});

test("a signature that GitHub found invalid shows nothing", async () => {
  const signer = scene.github.addBot("devin-ai-integration[bot]", { id: 158243242 });
  const pull = scene
    .repository()
    .openPull({ commits: [{ files: OUTSIDE, signature: { signer, valid: false } }] });
  expect((await scene.review(pull)).result.provenance.agent).toBeNull();
});

test("an issue in the same repository that the token may not read makes the review incomplete", async () => {
  const repository = scene.github.createRepository({ private: true });
  repository.openIssue({ body: DOCS_ONLY });
  const token = scene.github.tokens.actions(repository, {
    permissions: { contents: "read", pull_requests: "write", checks: "write" },
  });
  const { result } = await scene.review(
    scene.agentPull(repository, OUTSIDE, { body: "Fixes #1" }),
    token,
  );
  expect(result.unread).toMatchObject([{ path: "the linked issues" }]);
});
