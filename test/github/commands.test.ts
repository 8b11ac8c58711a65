import { expect, test } from "@jest/globals";
import type { PullRequest } from "../stand-in/index.js";
import {
  BYPASS,
  checkOf,
  COPILOT_AUTHOR,
  ENFORCE,
  POLICY,
  Scene,
  SKIP,
  summaryOf,
  TEST_PATH,
} from "../support/on-github.js";
import { json, scopeBlock } from "../support/text.js";

const scene = new Scene();
const TEAM = { contributor: "admin", colleague: "write", reader: "read" } as const;

async function flagged(
  files: Record<string, string>,
  base: Record<string, string> = ENFORCE,
  body = "",
) {
  const pull = scene.agentPull(scene.repository(base, TEAM), files, { body });
  const { result } = await scene.review(pull);
  return { pull, id: result.findings[0]?.id ?? "" };
}

async function say(pull: PullRequest, who: string, body: string) {
  const comment = pull.comment(who, body);
  await scene.handle(pull.repository, scene.github.events.issueComment(comment));
  const last = pull.comments.at(-1);
  return {
    comment,
    reactions: comment.reactions.map(({ content }) => content),
    reply: last === comment ? null : last?.body,
  };
}

test("an accepted finding clears the check, survives a rebase and lapses when its content changes", async () => {
  const hook = (command: string) => ({
    ".claude/settings.json": json({ hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } }),
  });
  const { pull, id } = await flagged(hook("make format"), {
    [POLICY]: "mode: enforce\nfail-on: review\n",
  });
  expect(
    await say(pull, "colleague", `Thanks.\r\n/remit accept ${id} We want this\r\n`),
  ).toMatchObject({ reactions: ["+1"], reply: null });
  expect(checkOf(pull)).toMatchObject({
    conclusion: "success",
    title: "1 finding cleared by a maintainer",
  });
  expect(pull.reviewComments[0]?.body).toContain("Accepted by `colleague`: `We want this`");
  expect([...pull.labels]).toEqual([]);

  pull.repository.commit({ files: { "README.md": "# Mail\n" } });
  pull.forcePush({ files: hook("make format"), author: COPILOT_AUTHOR });
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("success");

  pull.push({ files: hook("make deploy") });
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test("in a finding's thread the id is optional, and reopen undoes a decision", async () => {
  const { pull, id } = await flagged(SKIP);
  const reply = pull.reviewComments[0]!.reply("colleague", "/remit wrong It runs elsewhere");
  await scene.handle(pull.repository, scene.github.events.reviewComment(reply));
  expect(summaryOf(pull)).toContain("Marked wrong by `colleague`");

  await say(pull, "colleague", `/remit reopen ${id}`);
  expect(checkOf(pull)?.title).toBe("1 finding needs a decision");
  expect(pull.reviewComments.map(({ body }) => body.includes("Decide: "))).toEqual([true, false]);
});

test.each([
  ["a reader", "reader", "/remit accept ID Fine", "only from people with write permission"],
  [
    "the author, for a blocking finding",
    "contributor",
    "/remit accept ID Fine",
    "cannot clear its blocking findings",
  ],
  [
    "the author, for scope",
    "contributor",
    "/remit scope add .claude Fine",
    "cannot widen its scope",
  ],
  ["the author, for an override", "contributor", "/remit override Fine", "cannot override"],
  ["an override without admin", "colleague", "/remit override Fine", "Only an administrator"],
  ["no reason", "colleague", "/remit accept ID", "Give a reason"],
  ["an unknown id", "colleague", "/remit accept 00000000 Fine", "no finding `00000000`"],
  ["an unknown verb", "colleague", "/remit approve", "The commands are"],
  [
    "one bad line of two",
    "colleague",
    "/remit accept ID Fine\n/remit nonsense",
    "The commands are",
  ],
])("%s is refused with one line of help", async (_, who, body, help) => {
  const { pull, id } = await flagged(BYPASS);
  expect(await say(pull, who, body.replace("ID", id))).toMatchObject({
    reactions: [],
    reply: expect.stringContaining(help),
  });
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test("a stranger is told once, however often they ask", async () => {
  const { pull } = await flagged(BYPASS);
  await say(pull, "outsider", "/remit recheck");
  expect((await say(pull, "outsider", "/remit recheck")).reply).toBeNull();
});

test("a bot, and a comment edited into a command, give none", async () => {
  const { pull, id } = await flagged(BYPASS);
  pull.repository.setRole("helper[bot]", "write");
  await say(pull, "helper[bot]", `/remit accept ${id} Fine`);
  const innocent = pull.comment("colleague", "Looking.");
  innocent.edit("contributor", `/remit accept ${id} Fine`);
  await scene.handle(pull.repository, scene.github.events.issueComment(innocent, "edited"));
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test("a solo maintainer may clear their own pull request", async () => {
  const { pull, id } = await flagged(BYPASS, {
    [POLICY]: "mode: enforce\nsolo-maintainer: true\n",
  });
  await say(pull, "contributor", `/remit accept ${id} My own machine`);
  expect(checkOf(pull)?.conclusion).toBe("success");
});

test("a command does not cover a finding that was posted after it", async () => {
  const { pull } = await flagged(SKIP);
  const elsewhere = await scene.review(scene.agentPull(pull.repository, BYPASS));
  pull.comment("maintainer", `/remit accept ${elsewhere.result.findings[0]?.id} In advance`);
  pull.push({ files: BYPASS });
  await scene.review(pull);
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test("an override holds for one head, and not for a push that landed before it was handled", async () => {
  const { pull } = await flagged(BYPASS);
  await say(pull, "maintainer", "/remit override Release day");
  expect(checkOf(pull)).toMatchObject({
    conclusion: "neutral",
    title: expect.stringMatching(/^Overridden by an administrator; ./),
  });

  const late = pull.comment("maintainer", "/remit override Again");
  pull.push({ files: { [TEST_PATH]: SKIP[TEST_PATH] } });
  await scene.handle(pull.repository, scene.github.events.issueComment(late));
  await scene.review(pull);
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test("scope add quiets the scope, but neither a ban nor another family", async () => {
  const base = { [POLICY]: "scope: { forbid: [infra/**] }\n" };
  const { pull } = await flagged(
    { ...SKIP, "infra/a.yml": "new\n" },
    base,
    scopeBlock("paths: [docs/**]"),
  );
  await say(pull, "colleague", "/remit scope add `**` The task needs them");
  const { result } = await scene.review(pull);
  expect(result.findings.map(({ rule }) => rule)).toEqual([
    "scope/forbidden-path",
    "integrity/test-skipped",
  ]);
  expect(result.decided).toMatchObject([
    { rule: "scope/outside-declared-scope", decision: { by: "colleague" } },
  ]);
});

test("the author cannot clear a finding that fails the check, whatever its level", async () => {
  const { pull, id } = await flagged(SKIP, { [POLICY]: "mode: enforce\nfail-on: review\n" });
  expect((await say(pull, "contributor", `/remit accept ${id} Fine`)).reply).toContain(
    "cannot clear",
  );
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test("an acceptance outlives an override in the same comment", async () => {
  const { pull, id } = await flagged(BYPASS);
  await say(pull, "maintainer", `/remit accept ${id} Fine\n/remit override Today`);
  pull.push({ files: { "README.md": "# Mail\n" } });
  await scene.review(pull);
  expect((await scene.review(pull)).result).toMatchObject({ override: null, decided: [{ id }] });
});

test("a comment that is no command still brings the check up to date", async () => {
  const { pull } = await flagged(SKIP);
  pull.push({ files: BYPASS });
  await say(pull, "outsider", "See /remit");
  expect(checkOf(pull)?.conclusion).toBe("failure");
});

test("a mistake in a fork's thread gets its help from the next run that may write, once", async () => {
  const { events, tokens } = scene.github;
  const pull = scene.agentPull(scene.repository(), SKIP, { fork: true });
  await scene.review(pull);
  const mistake = pull.reviewComments[0].reply("maintainer", "/remit acept It is flaky");
  await scene.handle(
    pull.repository,
    events.reviewComment(mistake),
    tokens.readOnly(pull.repository),
  );
  expect(pull.reviewComments).toHaveLength(2);

  for (let round = 0; round < 2; round++) {
    const recheck = pull.comment("maintainer", "/remit recheck");
    await scene.handle(pull.repository, events.issueComment(recheck));
  }
  expect(pull.reviewComments.slice(2)).toMatchObject([
    { body: expect.stringContaining("Not done") },
  ]);
});
