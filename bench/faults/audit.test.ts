import { expect, test } from "@jest/globals";
import { startApp } from "../../test/support/app.js";
import { Scene } from "../../test/support/on-github.js";
import { audit } from "./audit.js";
import { Random } from "./random.js";
import { createRepositories, Story } from "./story.js";

const scene = new Scene();

test("the audit finds a missing check, a doubled summary and a command that was never handled", async () => {
  const { github } = scene;
  const story = new Story(github, createRepositories(github)[0]!, new Random("1"));
  const app = await startApp(github);
  const counts = async () =>
    Object.values(await audit([story], app.service.db)).map((found) => found.length);
  try {
    expect(await counts()).toEqual([1, 0, 0]);
    await app.handle(github.events.pullRequest(story.pull, "opened"));
    expect(await counts()).toEqual([0, 0, 0]);

    story.pull.comment(github.app.bot, "<!-- remit:summary:1 e30= -->");
    story.pull.comment(github.app.bot, "<!-- remit:summary:1 e30= -->");
    story.commands.push(story.pull.comment("writer", "/remit accept 00000000 Lost"));
    expect(await counts()).toEqual([0, 1, 1]);
  } finally {
    await app.stop();
  }
});
