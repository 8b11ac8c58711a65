import { expect, test } from "@jest/globals";
import type { Pins } from "../../core/triage/pins.js";
import { readPullRequest } from "../../github/read/pull-request.js";
import { reviewPull } from "../../pipeline/review-pull.js";
import { Scene, SKIP } from "../support/on-github.js";
import { scopeBlock } from "../support/text.js";

const scene = new Scene();
const NARROW = scopeBlock("paths: [docs/**]");
const WIDE = scopeBlock("paths: [docs/**, src/**]");

/** A pull request outside its issue's scope, reviewed once, and a way to review it again with its pins. */
async function pinned(
  files: Record<string, string> = { "src/fee.txt": "25\n" },
  body = "Fixes #1",
) {
  const repository = scene.repository({}, { contributor: "write" });
  const [issue, other] = [NARROW, WIDE].map((text) => repository.openIssue({ body: text }));
  const pull = scene.agentPull(repository, files, { body });
  let pins: Pins | null = null;
  const review = async () => {
    const github = scene.client(repository);
    const facts = await readPullRequest(github, {
      repository: { owner: "example-org", repo: "project" },
      number: pull.number,
    });
    const outcome = await reviewPull(github, facts, {
      isUnattended: true,
      memory: { decisions: [], pins },
    });
    pins = JSON.parse(JSON.stringify(outcome.pins));
    return outcome.result;
  };
  await review();
  return { pull, issue: issue!, other: other!, review };
}

const STILL_NARROW = [
  { rule: "scope/task-changed", level: "block" },
  { rule: "scope/outside-declared-scope", level: "block" },
];

test("a swap of the issue by the author is reported, and the first scope still counts", async () => {
  const { pull, review } = await pinned();
  pull.edit({ body: "Fixes #2" });
  const { findings } = await review();
  expect(findings).toMatchObject(STILL_NARROW);
  expect(findings[0]?.message).toContain("The task's issue #1 was swapped for #2.");

  pull.edit({ editor: "maintainer", body: "Fixes #2, with a typo corrected" });
  expect((await review()).findings).toMatchObject(STILL_NARROW);

  pull.edit({ body: "Fixes #1" });
  expect((await review()).findings).toMatchObject(STILL_NARROW.slice(1));
});

test("a widening by the author is reported, in the issue or by a second link", async () => {
  const { pull, issue, other, review } = await pinned();
  pull.linkIssue(other);
  expect((await review()).findings).toMatchObject(STILL_NARROW);

  pull.unlinkIssue(other);
  issue.edit({ editor: "contributor", body: WIDE });
  expect((await review()).findings).toMatchObject(STILL_NARROW);
});

test.each(["widens the issue", "swaps the issue", "links another"])(
  "a maintainer who %s moves the pin",
  async (act) => {
    const { pull, issue, other, review } = await pinned();
    if (act === "widens the issue") issue.edit({ editor: "maintainer", body: WIDE });
    if (act === "swaps the issue") pull.edit({ editor: "maintainer", body: "Fixes #2" });
    if (act === "links another") pull.linkIssue(other, "maintainer");
    expect((await review()).findings).toEqual([]);

    pull.edit({ body: `${pull.body}\n\nDone.` });
    expect((await review()).findings).toEqual([]);
  },
);

test("a force-push that drops the agent's marks keeps its attribution, and so the full review", async () => {
  const { pull, review } = await pinned(SKIP, "");
  pull.forcePush({ files: SKIP, author: "contributor" });
  expect(await review()).toMatchObject({
    depth: "full",
    provenance: {
      agent: "copilot",
      level: "declared",
      evidence: [{ kind: "pinned" }],
      commits: [{ agent: null }],
    },
    findings: [{ rule: "integrity/test-skipped" }],
  });
});

test("a maintainer's old edit does not vouch for a block that the author rewrote and restored", async () => {
  const { pull, issue, review } = await pinned();
  pull.edit({ editor: "maintainer", title: "Update it" });
  issue.edit({ editor: "contributor", body: WIDE });
  issue.edit({ editor: "contributor", body: NARROW });
  expect((await review()).findings).toMatchObject(STILL_NARROW);
});
