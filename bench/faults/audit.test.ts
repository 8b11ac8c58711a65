import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { startApp, type TestApp } from "../../test/support/app.js";
import { Scene } from "../../test/support/on-github.js";
import { audit } from "./audit.js";
import { FORBIDDEN_EDIT, REMOVED_EXPORT } from "./changes.js";
import { createRepositories, type Opening, Story } from "./story.js";

const scene = new Scene();
let app: TestApp;
beforeEach(async () => {
  app = await startApp(scene.github);
});
afterEach(() => app.stop());

function begin(opening: Partial<Opening>) {
  const { github } = scene;
  const plain = { change: FORBIDDEN_EDIT, isFlagged: false, isByAgent: false };
  const story = new Story(github, createRepositories(github)[0]!, { ...plain, ...opening });
  const open = () => app.handle(github.events.pullRequest(story.pull, "opened"));
  const problems = async () =>
    Object.entries(await audit([story], app.service.db)).flatMap(([kind, found]) =>
      found.map(() => kind),
    );
  return { story, open, problems };
}

test("the audit finds a missing check, a doubled summary and a command that was never handled", async () => {
  const { story, open, problems } = begin({ isFlagged: true });
  expect(await problems()).toEqual(["wrongChecks"]);
  await open();
  expect(await problems()).toEqual([]);

  story.pull.comment(scene.github.app.bot, "<!-- remit:summary:1 e30= -->");
  story.commands.push(story.pull.comment("writer", "/remit accept 00000000 Lost"));
  expect(await problems()).toEqual(["doubledComments", "lostDecisions"]);
});

test("it finds an approval and a merge that were never handled", async () => {
  const { story, open, problems } = begin({ isByAgent: true });
  await open();
  const approval = story.review();
  expect(await problems()).toEqual(["wrongChecks"]);
  await app.handle(approval);
  expect(await problems()).toEqual([]);

  const merge = story.merge();
  expect(await problems()).toEqual(["wrongRecords"]);
  await app.handle(merge);
  expect(await problems()).toEqual([]);
});

test.each([true, false])(
  "it finds a review without the archive (flagged: %s)",
  async (isFlagged) => {
    const { story, open, problems } = begin({ change: REMOVED_EXPORT, isFlagged });
    scene.github.faults.answer({ path: /^\/_codeload\// }, { status: 403 });
    await open();
    expect(await problems()).toEqual(["wrongChecks"]);
    await app.handle(scene.github.events.pullRequest(story.pull, "reopened"));
    expect(await problems()).toEqual([]);
  },
);
